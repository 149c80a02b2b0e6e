#pragma once

#include <QKeySequence>
#include <QString>

class QAction;
class QObject;
class QToolButton;

namespace seafire {

struct CommandText {
    QString name; ///< The object's name.
    QString icon;
    QString text;
    QKeySequence keys;
    QString tip;
};

/// An action whose shortcut also works from a floating dock or the full screen.
QAction* makeCommand(QObject& owner, const CommandText& command);
QToolButton* buttonFor(QAction* action);
QAction* makeSeparator(QObject& owner);

} // namespace seafire
