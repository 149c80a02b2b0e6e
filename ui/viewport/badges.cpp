#include "ui/viewport/badges.h"

#include "core/preset/wiring.h"
#include "ui/document/document.h"
#include "ui/player/player.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace seafire {

Badges::Badges(const Document& document, Player& player)
    : m_document(document), m_player(player), m_loading(plainLabel({}, "badge")),
      m_lighter(plainLabel({}, "badge")) {
    m_loading->setObjectName("loading");
    m_loading->hide();
    m_lighter->setObjectName("lighter");
    m_lighter->setText(tr("Lighter settings, for a software renderer"));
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
    const Node* view = viewOf(m_document.preset(), m_document.library());
    m_lighter->setVisible(m_player.device().software && view != nullptr && view->type == "scene-view" &&
                          m_document.library().find(view->type)->valueOf(*view, "quality") == Value("auto"));
}

} // namespace seafire
