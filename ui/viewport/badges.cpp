#include "ui/viewport/badges.h"

#include "core/preset/wiring.h"
#include "core/scene/shown_scene.h"
#include "ui/document/document.h"
#include "ui/player/player.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace seafire {
namespace {

/// What CompileOptions::software has taken from the running preset.
QStringList savingsOf(const Document& document) {
    const Preset& preset = document.preset();
    const Library& library = document.library();
    const ShownScene* scene = document.outline().scene.get();
    QStringList savings;
    for (const Node& node : preset.nodes) {
        if (node.type == "box" && scene != nullptr && scene->boxes.contains(node.id)) {
            const glm::ivec3 cells = scene->boxes.at(node.id).cells;
            const int used = std::max({cells.x, cells.y, cells.z});
            const auto* asked = std::get_if<double>(&library.find(node.type)->valueOf(node, "cells"));
            if (asked != nullptr && used < *asked) {
                savings += Badges::tr("%1 cells in place of %2").arg(used).arg(*asked);
            }
        }
    }
    const Node* view = viewOf(preset, library);
    if (view != nullptr && view->type == "scene-view" &&
        library.find(view->type)->valueOf(*view, "quality") == Value("auto")) {
        savings += Badges::tr("draft picture");
    }
    return savings;
}

} // namespace

Badges::Badges(const Document& document, Player& player)
    : m_document(document), m_player(player), m_loading(plainLabel({}, "badge")),
      m_lighter(plainLabel({}, "badge")) {
    m_loading->setObjectName("loading");
    m_loading->hide();
    m_lighter->setObjectName("lighter");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_lighter, 0, Qt::AlignRight);
    column->addWidget(m_loading, 0, Qt::AlignRight);

    constexpr int unnoticedMs = 200;
    m_patience.setSingleShot(true);
    m_patience.setInterval(unnoticedMs);
    m_patience.callOnTimeout(this, &Badges::showLoading);
    connect(&player.loader(), &Loader::progressed, this, [this] {
        m_patience.start();
        if (!m_player.loader().busy()) {
            m_patience.stop();
            m_loading->hide();
        }
    });
    m_patience.start();
    connect(&document, &Document::outlineChanged, this, &Badges::showLighter);
    showLighter();
}

void Badges::showLoading() {
    constexpr int widest = 260;
    const Loader& loader = m_player.loader();
    const QString files = fontMetrics().elidedText(loader.files().join(", "), Qt::ElideMiddle, widest);
    m_loading->setText(files.isEmpty() ? tr("Working…") : tr("Loading %1…").arg(files));
    m_loading->setVisible(loader.busy());
}

void Badges::showLighter() {
    const QStringList savings = m_player.device().software ? savingsOf(m_document) : QStringList();
    m_lighter->setText(tr("Software renderer: %1").arg(savings.join(", ")));
    m_lighter->setHidden(savings.isEmpty());
}

} // namespace seafire
