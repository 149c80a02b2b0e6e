#include "ui/inspector/inspectors.h"

#include "ui/document/document.h"
#include "ui/document/notice_bar.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/player/player.h"
#include "ui/viewport/viewport.h"
#include "ui/wording.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QMenu>

namespace seafire {
namespace {

constexpr int dockWidth = 320;

QString dockName(int number) {
    return QString("inspector%1").arg(number);
}

} // namespace

Inspectors::Inspectors(Document& document, Player& player, QMainWindow& window, NoticeBar& notices)
    : QObject(&window), m_document(document), m_player(player), m_window(window), m_notices(notices) {
    connect(&document, &Document::outlineChanged, this, &Inspectors::showFault);
}

InspectorPanel& Inspectors::open() {
    int number = 1;
    while (m_window.findChild<QDockWidget*>(dockName(number)) != nullptr) {
        ++number;
    }
    auto* panel = new InspectorPanel(m_document, m_player, m_link);
    auto* dock = new QDockWidget(tr("Inspector %1").arg(number), &m_window);
    dock->setObjectName(dockName(number));
    dock->setAttribute(Qt::WA_DeleteOnClose);
    place(*dock);
    dock->setWidget(panel);
    connect(dock, &QDockWidget::visibilityChanged, panel,
            [panel](bool visible) { panel->setCovered(!visible); });
    dock->show();
    dock->raise();
    panel->setFocus();
    return *panel;
}

QList<QDockWidget*> Inspectors::docks() const {
    QList<QDockWidget*> docks;
    for (const InspectorPanel* panel : m_window.findChildren<InspectorPanel*>()) {
        docks += qobject_cast<QDockWidget*>(panel->parentWidget());
    }
    // Raising a dock moves it among its parent's children.
    std::sort(docks.begin(), docks.end(),
              [](const QDockWidget* a, const QDockWidget* b) { return a->objectName() < b->objectName(); });
    return docks;
}

void Inspectors::arrangeAsPair() {
    while (docks().size() < 2) {
        open();
    }
    const QList<QDockWidget*> all = docks();
    for (QDockWidget* dock : all) {
        dock->setFloating(false);
        m_window.addDockWidget(Qt::LeftDockWidgetArea, dock, Qt::Horizontal);
        dock->show();
    }
    for (QDockWidget* dock : all.mid(2)) {
        m_window.tabifyDockWidget(all[1], dock);
    }
    const int width = m_window.width() * 22 / 100;
    m_window.resizeDocks(all.first(2), {width, width}, Qt::Horizontal);
}

void Inspectors::closeAll() {
    qDeleteAll(docks());
}

/// Beside the picture while that can spare the room, and after that on another inspector's tab.
void Inspectors::place(QDockWidget& dock) {
    QDockWidget* neighbour = nullptr;
    for (QDockWidget* other : docks()) {
        neighbour = other->isVisible() && !other->isFloating() ? other : neighbour;
    }
    const QWidget& centre = *m_window.centralWidget();
    if (neighbour != nullptr && centre.width() - centre.minimumSizeHint().width() < dockWidth) {
        m_window.tabifyDockWidget(neighbour, &dock);
    } else {
        m_window.addDockWidget(Qt::RightDockWidgetArea, &dock, Qt::Horizontal);
    }
}

void Inspectors::offerFrom(Viewport& viewport, QDockWidget& dock) {
    auto* action = new QAction(this);
    const auto name = [action](const QString& title) { action->setText(tr("Inspect %1").arg(title)); };
    name(dock.windowTitle());
    connect(&dock, &QWidget::windowTitleChanged, action, name);
    connect(action, &QAction::triggered, &viewport, [this, &viewport] {
        InspectorPanel& panel = open();
        panel.setPinned(true);
        panel.setSubject({.field = viewport.buffer()});
    });
    m_bufferActions += action;
    viewport.addAction(action);
    viewport.setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport.installEventFilter(this);
    dock.setStatusTip(tr("Double-click to open this buffer in an inspector"));
}

bool Inspectors::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    static_cast<QWidget*>(watched)->actions().constLast()->trigger();
    return true;
}

void Inspectors::addTo(QMenu& menu) {
    QAction* action = menu.addAction(tr("New &Inspector"), this, [this] { open(); });
    action->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
    action->setShortcutContext(Qt::ApplicationShortcut);
    menu.addMenu(tr("Inspect &Buffer"))->addActions(m_bufferActions);
}

void Inspectors::showFault() {
    const QString topic = "watchdog";
    const std::optional<Diagnostic>& fault = m_document.outline().fault;
    if (!fault) {
        m_notices.withdraw(topic);
        return;
    }
    const QString text = fault->node.empty() ? tr("The watchdog found a fault: %1").arg(explain(*fault))
                                             : tr("The watchdog found a fault in the node %1: %2")
                                                   .arg(toQt(fault->node), explainOnNode(*fault));
    m_notices.post(topic, text,
                   {{tr("Inspect"), [this, found = *fault] { inspectFault(found); }},
                    {tr("Reset"), [this] { m_player.reset(); }}});
}

void Inspectors::inspectFault(const Diagnostic& fault) {
    InspectorPanel& panel = open();
    if (fault.id == "run.not-finite") {
        panel.setPinned(true);
        panel.setSubject({fault.arguments.at(0), fault.arguments.at(1)});
        m_document.select({fault.node});
    }
    // Answering took the notice away, and the fault still stands.
    showFault();
}

} // namespace seafire
