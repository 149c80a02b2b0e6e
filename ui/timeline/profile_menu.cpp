#include "ui/timeline/profile_menu.h"

#include "core/preset/overrides.h"
#include "ui/document/document.h"
#include "ui/timeline/compare/compare_window.h"
#include "ui/timeline/fit/fit_window.h"
#include "ui/timeline/timeline.h"
#include "ui/wording.h"

namespace seafire {

ProfileMenu::ProfileMenu(Document& document, Player& player, Timeline& timeline, QWidget& window)
    : QMenu(tr("P&rofile"), &window), m_document(document), m_player(player), m_runner(player) {
    addAction(tr("&Compare Variants…"), Qt::CTRL | Qt::Key_F9, this, [this] { open(m_compare); });
    addAction(tr("&Fit to Budget…"), Qt::SHIFT | Qt::Key_F9, this, [this] { open(m_fit); });
    m_tiers = addMenu(tr("&Apply Tier"));
    addSeparator();
    addMenu(&timeline.menu());
    connect(m_tiers, &QMenu::aboutToShow, this, &ProfileMenu::listTiers);
}

template <typename Window>
void ProfileMenu::open(Window*& window) {
    if (window == nullptr) {
        window = new Window(m_document, m_player, m_runner, parentWidget());
    }
    window->show();
    window->raise();
    window->activateWindow();
}

void ProfileMenu::listTiers() {
    m_tiers->clear();
    for (const Tier& tier : m_document.preset().tiers) {
        Preset applied = m_document.preset();
        QAction* action = m_tiers->addAction(labelOf(tier.name).replace("&", "&&"), this,
                                             [this, name = tier.name] { applyTier(name); });
        action->setCheckable(true);
        action->setChecked(useTier(applied, m_document.library(), tier.name) &&
                           applied == m_document.preset());
    }
    if (m_tiers->isEmpty()) {
        m_tiers->addAction(tr("None yet: Fit to Budget makes them"))->setEnabled(false);
    }
}

void ProfileMenu::applyTier(const std::string& name) {
    Status applied;
    m_document.edit(tr("apply tier %1").arg(toQt(name)),
                    [&](Preset& preset) { applied = useTier(preset, m_document.library(), name); });
    emit remarked(applied ? tr("Applied tier %1").arg(toQt(name)) : explain(applied.error(), 1));
}

} // namespace seafire
