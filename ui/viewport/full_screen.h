#pragma once

#include <QObject>

class QAction;
class QBoxLayout;
class QWidget;

namespace seafire {

/// Lends a widget to a window that fills the screen, and leaves the main window's layout alone.
class FullScreen : public QObject {
    Q_OBJECT

public:
    /// `widget` is in `home`, and returns there.
    FullScreen(QWidget& widget, QBoxLayout& home);

    [[nodiscard]] QAction* action() const { return m_action; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter();
    void leave();

    QWidget& m_widget;
    QBoxLayout& m_home;
    QAction* m_action;
    QWidget* m_window = nullptr;
};

} // namespace seafire
