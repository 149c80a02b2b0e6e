#include "ui/viewport/full_screen.h"

#include "ui/viewport/commands.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QMenuBar>
#include <QScreen>
#include <QShortcut>

namespace seafire {

FullScreen::FullScreen(QWidget& widget, QBoxLayout& home)
    : QObject(&home), m_widget(widget), m_home(home),
      m_action(makeCommand(*this, {"fullScreen", "full-screen", tr("&Full Screen"), Qt::Key_F11,
                                   tr("Fill the screen with the picture")})) {
    m_action->setCheckable(true);
    connect(m_action, &QAction::toggled, this, [this](bool on) { on ? enter() : leave(); });
}

void FullScreen::enter() {
    QWidget* main = m_widget.window();
    m_window = new QWidget(main, Qt::Window);
    m_window->setObjectName("fullScreenWindow");
    m_window->installEventFilter(this);
    // A menu's shortcuts work in every window that has the menu.
    if (const auto* menus = main->findChild<QMenuBar*>()) {
        m_window->addActions(menus->actions());
    }
    new QShortcut(Qt::Key_Escape, m_window, m_action, &QAction::toggle);

    auto* layout = new QVBoxLayout(m_window);
    layout->setContentsMargins({});
    layout->addWidget(&m_widget);
    m_window->setGeometry(main->screen()->geometry());
    m_window->showFullScreen();
    m_window->activateWindow();
    m_widget.setFocus();
}

void FullScreen::leave() {
    m_home.addWidget(&m_widget);
    m_window->hide();
    std::exchange(m_window, nullptr)->deleteLater();
    m_widget.activateWindow();
    m_widget.setFocus();
}

bool FullScreen::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_window || event->type() != QEvent::Close) {
        return false;
    }
    m_action->setChecked(false);
    return true;
}

} // namespace seafire
