#pragma once

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace seafire {

/// Shows a widget as a pop-up at a global position, moved as needed to stay on screen. Closing deletes it.
inline void popUp(QWidget& widget, QPoint position) {
    widget.setWindowFlags(Qt::Popup);
    widget.setAttribute(Qt::WA_DeleteOnClose);
    widget.setProperty("role", "popup");
    widget.adjustSize();
    const QScreen* under = QGuiApplication::screenAt(position);
    const QRect room = (under != nullptr ? under : widget.screen())->availableGeometry();
    widget.move(std::max(room.left(), std::min(position.x(), room.right() - widget.width())),
                std::max(room.top(), std::min(position.y(), room.bottom() - widget.height())));
    widget.show();
    widget.setFocus();
}

} // namespace seafire
