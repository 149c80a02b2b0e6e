#include "ui/shell/desk.h"

#include "ui/document/document.h"
#include "ui/main_window.h"
#include "ui/player/player.h"

#include <QGuiApplication>

namespace seafire {

Desk::Desk(Document& document, Player& player) : m_document(document), m_player(player) {
    build();
}

Desk::~Desk() = default;

void Desk::build() {
    m_window = std::make_unique<MainWindow>(m_document, m_player);
    connect(m_window.get(), &MainWindow::replacementRequested, this, &Desk::rebuild, Qt::QueuedConnection);
}

void Desk::rebuild() {
    const bool quits = QGuiApplication::quitOnLastWindowClosed();
    QGuiApplication::setQuitOnLastWindowClosed(false);
    m_window.reset();
    m_player.stopComparing();
    build();
    m_window->startSession();
    m_window->show();
    m_document.setOutline(m_document.outline());
    QGuiApplication::setQuitOnLastWindowClosed(quits);
}

} // namespace seafire
