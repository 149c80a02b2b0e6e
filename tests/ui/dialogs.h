#pragma once

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

#include <functional>

namespace seafire {

/// Answers the next modal dialogue, which runs an event loop of its own.
template <typename Dialog>
void answerNext(QObject& owner, const std::function<void(Dialog&)>& answer) {
    auto* timer = new QTimer(&owner);
    timer->callOnTimeout([timer, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(10);
}

inline void chooseNext(QObject& owner, const QString& file) {
    answerNext<QFileDialog>(owner, [file](QFileDialog& dialog) {
        // A selected file would outrank the name.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>()->setText(file);
        static_cast<QDialog&>(dialog).accept();
    });
}

/// The entry of a menu or a menu bar at a path such as "File/Open Recent/Clear List", or null. The start of
/// each name is enough, and a whole name wins: "View" is not "Viewport".
inline QAction* menuEntry(QWidget& menu, const QString& path) {
    if (auto* popup = qobject_cast<QMenu*>(&menu)) {
        emit popup->aboutToShow();
    }
    const QString name = path.section('/', 0, 0);
    QAction* found = nullptr;
    for (QAction* action : menu.actions()) {
        if (action->iconText() == name || (found == nullptr && action->iconText().startsWith(name))) {
            found = action;
        }
    }
    return found != nullptr && path.contains('/') ? menuEntry(*found->menu(), path.section('/', 1)) : found;
}

} // namespace seafire
