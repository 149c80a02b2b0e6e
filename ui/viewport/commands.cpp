#include "ui/viewport/commands.h"

#include "ui/theme/theme.h"

#include <QAction>
#include <QToolButton>

namespace seafire {

QAction* makeCommand(QObject& owner, const CommandText& command) {
    auto* action = new QAction(command.text, &owner);
    action->setObjectName(command.name);
    if (!command.icon.isEmpty()) {
        action->setIcon(Theme::icon(command.icon));
    }
    action->setShortcut(command.keys);
    action->setShortcutContext(Qt::ApplicationShortcut);
    action->setToolTip(
        command.keys.isEmpty()
            ? command.tip
            : QString("%1 (%2)").arg(command.tip, command.keys.toString(QKeySequence::NativeText)));
    // In a menu, an icon would take the place of the tick.
    QObject::connect(action, &QAction::checkableChanged, action,
                     [action](bool checkable) { action->setIconVisibleInMenu(!checkable); });
    return action;
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    return button;
}

QAction* makeSeparator(QObject& owner) {
    auto* separator = new QAction(&owner);
    separator->setSeparator(true);
    return separator;
}

} // namespace seafire
