#include "ui/viewport/comparison.h"

#include "core/preset/letter_case.h"
#include "core/preset/overrides.h"
#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/document/trust.h"
#include "ui/viewport/commands.h"
#include "ui/viewport/stage_viewport.h"
#include "ui/wording.h"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>
#include <QTime>

namespace seafire {

Comparison::Comparison(Document& document, Player& player, StageViewport& viewport)
    : QObject(&viewport), m_document(document), m_player(player), m_viewport(viewport),
      m_wipe(
          makeCommand(*this, {"wipe", "wipe", tr("A/B &Wipe"), Qt::Key_F7,
                              tr("Compare with version B. The first use holds the present version as B.")})),
      m_hold(makeCommand(*this, {"holdB", {}, tr("&Hold This Version as B"), Qt::SHIFT | Qt::Key_F7})),
      m_load(makeCommand(*this, {"loadB", {}, tr("&Load a File as B…")})),
      m_swap(makeCommand(*this, {"swapSides", {}, tr("&Swap Sides"), Qt::Key_F8})),
      m_revert(makeCommand(*this, {"revertToB", {}, tr("&Revert to B")})) {
    m_wipe->setCheckable(true);
    m_swap->setCheckable(true);
    connect(m_wipe, &QAction::triggered, this, [this](bool on) { on && !m_held ? hold() : show(on); });
    connect(m_hold, &QAction::triggered, this, &Comparison::hold);
    connect(m_load, &QAction::triggered, this, &Comparison::browse);
    connect(m_swap, &QAction::toggled, &viewport, &StageViewport::setSwapped);
    connect(m_revert, &QAction::triggered, this, &Comparison::revert);
    connect(&document, &Document::effectChanged, this, [this] {
        if (m_held && m_wipe->isChecked()) {
            m_player.editCompared(aligned(m_held->preset));
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        m_held.reset();
        show(false);
    });
    show(false);
}

void Comparison::hold() {
    const QString time = QLocale().toString(QTime::currentTime(), "HH:mm:ss");
    m_document.rememberCode();
    m_held = {m_document.preset(), m_document.folder(), tr("held at %1").arg(time)};
    show(true);
}

Status Comparison::load(const Path& file) {
    return openPreset(file, m_document.library()).and_then([&](Preset preset) -> Status {
        if (Diagnostics problems = validate(preset, m_document.library()); !problems.empty()) {
            return failure(std::move(problems), file.string());
        }
        if (Diagnostics held = untrustedCode(preset, m_document.library()); !held.empty()) {
            return failure(std::move(held), file.string());
        }
        std::error_code ignored;
        const Path folder = std::filesystem::weakly_canonical(
            std::filesystem::absolute(file, ignored).parent_path(), ignored);
        m_held = {std::move(preset), folder, toQt(file.stem().string())};
        show(true);
        return {};
    });
}

void Comparison::browse() {
    const QString file = QFileDialog::getOpenFileName(m_viewport.window(), tr("Load a File as B"),
                                                      toQt(m_document.folder().string()),
                                                      tr("Seafire presets (*.seafire);;All files (*)"));
    if (const Status loaded = file.isEmpty() ? Status() : load(file.toStdString()); !loaded) {
        constexpr size_t mostProblems = 5;
        QMessageBox box(QMessageBox::NoIcon, tr("Load a File as B"), {}, QMessageBox::Ok,
                        m_viewport.window());
        box.setTextFormat(Qt::PlainText);
        box.setText(explain(loaded.error(), mostProblems));
        box.exec();
    }
}

void Comparison::revert() {
    if (m_held) {
        Preset held = m_held->preset;
        rebaseFiles(held, m_document.library(), m_held->folder, m_document.folder());
        m_document.vet(held);
        m_document.edit(tr("revert to B"), [&](Preset& preset) { preset = std::move(held); });
    }
}

void Comparison::show(bool shown) {
    m_wipe->setChecked(shown);
    m_swap->setEnabled(shown);
    m_revert->setEnabled(m_held.has_value());
    if (shown && m_held) {
        m_player.compareWith(aligned(m_held->preset), m_held->folder);
        m_viewport.setWipe(m_held->name);
    } else {
        m_viewport.setWipe({});
        m_player.stopComparing();
    }
}

Preset Comparison::aligned(Preset preset) const {
    for (Node& node : preset.nodes) {
        const Node* own = m_document.preset().find(node.id);
        if (own == nullptr ||
            (own->type != "landscape" && own->type != "water-view" && own->type != "scene-view") ||
            node.type != own->type) {
            continue;
        }
        for (const char* name : {"yaw", "pitch", "distance", "target", "target_height"}) {
            node.values.erase(name);
            if (const auto value = own->values.find(name); value != own->values.end()) {
                node.values.insert(*value);
            }
        }
    }
    return preset;
}

} // namespace seafire
