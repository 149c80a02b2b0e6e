#include "ui/graph/graph_panel.h"

#include "ui/document/document.h"
#include "ui/graph/graph_commands.h"
#include "ui/graph/monitor.h"
#include "ui/graph/popups.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QQmlEngine>
#include <QToolButton>
#include <QToolTip>

namespace seafire {

GraphPanel::GraphPanel(Document& document, Player* player)
    : m_document(document), m_player(player), m_commands(new GraphCommands(*this)) {
    setResizeMode(SizeRootObjectToView);
    setClearColor(Theme::well);
    setMinimumSize(240, 120);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setStatusTip(tr("Right-click to add a node  ·  Drag from a port to wire  ·  Double-click a value to "
                    "edit it  ·  Right-drag to pan  ·  Scroll to zoom"));
    // Moving to another window can rebuild the scene.
    connect(this, &QQuickWidget::statusChanged, this, [this](Status status) {
        if (status == Ready) {
            attachCanvas();
        }
    });
    engine()->addImportPath(":/");
    setSource(QUrl("qrc:/Seafire/graph/graph_view.qml"));
    addButtons();
}

GraphCanvas& GraphPanel::canvas() const {
    return *static_cast<GraphCanvas*>(rootObject());
}

Popups GraphPanel::popups() {
    return {canvas(), *this};
}

QMenu* GraphPanel::menu() const {
    return &m_commands->menu();
}

std::optional<QPointF> GraphPanel::mouse() const {
    const bool over =
        m_mouse && rect().contains(m_mouse->toPoint()) && childAt(m_mouse->toPoint()) == nullptr;
    return over ? m_mouse : std::nullopt;
}

void GraphPanel::attachCanvas() {
    connect(&canvas(), &GraphCanvas::selectedChanged, m_commands, &GraphCommands::followSelection);
    canvas().attach(m_document);
    canvas().setOnScreen(isVisible());
    if (m_player != nullptr) {
        new Monitor(canvas(), *m_player);
    }

    // A pop-up waits until the mouse event that asked for it is over, or it would inherit the grab.
    const auto later = [this](auto signal, const auto& slot) {
        connect(&canvas(), signal, this, slot, Qt::QueuedConnection);
    };
    later(&GraphCanvas::menuRequested, [this](QPointF position) {
        if (canvas().selectAt(position)) {
            m_commands->showContextMenu(position);
        } else {
            popups().offerNodes(canvas().toPoint(position));
        }
    });
    later(&GraphCanvas::wireDropped, [this](const DroppedWire& wire) { popups().offerEnds(wire); });
    connect(&canvas(), &GraphCanvas::editorRequested, this,
            [this](const Address& parameter, QPointF position) {
                popups().editValue(parameter, canvas().toPoint(position));
            });
    connect(&canvas(), &GraphCanvas::frameEditorRequested, this,
            [this](size_t frame) { popups().editFrame(frame, Gesture::begin()); });
}

void GraphPanel::addButtons() {
    auto* tray = new QFrame(this);
    tray->setProperty("role", "tray");
    tray->setCursor(Qt::ArrowCursor);
    tray->move(6, 6);
    auto* buttons = new QVBoxLayout(tray);
    buttons->setContentsMargins(1, 1, 1, 1);
    buttons->setSpacing(0);
    for (QAction* action : m_commands->buttons()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        buttons->addWidget(button);
    }
}

/// While the canvas has the keyboard its keys win over the window's, which Qt would find ambiguous.
bool GraphPanel::takeKey(QKeyEvent& event) {
    QAction* action = m_commands->actionFor(event.keyCombination());
    const bool wantsMenu = event.key() == Qt::Key_Menu || event.keyCombination() == (Qt::SHIFT | Qt::Key_F10);
    if (action == nullptr && !wantsMenu) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::ShortcutOverride) {
        return true;
    }
    if (action != nullptr) {
        action->trigger();
    } else {
        const QRectF selected = canvas().layout().bounds(canvas().selected());
        const QPointF position = canvas().toPosition(selected.center());
        m_commands->showContextMenu(!selected.isEmpty() && canvas().contains(position) ? position
                                                                                       : rect().center());
    }
    return true;
}

bool GraphPanel::event(QEvent* event) {
    if (rootObject() == nullptr) {
        return QQuickWidget::event(event);
    }
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QRect nearby(help->pos() - QPoint(4, 4), QSize(9, 9));
        QToolTip::showText(help->globalPos(), canvas().helpAt(help->pos()), this, nearby);
        return true;
    }
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (takeKey(*static_cast<QKeyEvent*>(event))) {
            return true;
        }
        break;
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        m_mouse = static_cast<QMouseEvent*>(event)->position();
        if (static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton) {
            setCursor(canvas().cursorAt(*m_mouse));
        }
        break;
    case QEvent::Leave:
        m_mouse.reset();
        break;
    case QEvent::Show:
    case QEvent::Hide:
        canvas().setOnScreen(event->type() == QEvent::Show);
        break;
    default:
        break;
    }
    return QQuickWidget::event(event);
}

} // namespace seafire
