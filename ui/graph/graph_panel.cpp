#include "ui/graph/graph_panel.h"

#include "ui/document/document.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/node_menu.h"
#include "ui/parameters/value_popup.h"
#include "ui/popup.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QQmlEngine>
#include <QToolButton>
#include <QToolTip>

namespace seafire {

GraphPanel::GraphPanel(Document& document) : m_document(document) {
    setResizeMode(SizeRootObjectToView);
    setClearColor(Theme::well);
    setMinimumSize(240, 120);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setStatusTip(tr("Right-click to add a node  ·  Drag between ports to wire  ·  Double-click a value to "
                    "edit it  ·  Right-drag to pan  ·  Scroll to zoom"));
    // Moving to another window can rebuild the scene.
    connect(this, &QQuickWidget::statusChanged, this, [this](Status status) {
        if (status == Ready) {
            attachCanvas();
        }
    });
    engine()->addImportPath(":/");
    setSource(QUrl("qrc:/Seafire/graph/graph_view.qml"));
    addCommands();
}

GraphCanvas& GraphPanel::canvas() const {
    return *static_cast<GraphCanvas*>(rootObject());
}

void GraphPanel::attachCanvas() {
    canvas().attach(m_document);
    connect(&canvas(), &GraphCanvas::menuRequested, this, &GraphPanel::showMenu, Qt::QueuedConnection);
    connect(&canvas(), &GraphCanvas::editorRequested, this, &GraphPanel::showEditor);
}

void GraphPanel::addCommands() {
    const auto command = [this](const QString& text, const QList<QKeySequence>& keys, const auto& run) {
        auto* action = new QAction(text, this);
        action->setShortcuts(keys);
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        return action;
    };
    QAction* add = command(tr("&Add Node…"), {Qt::SHIFT | Qt::Key_A}, [this] {
        const QPoint mouse = mapFromGlobal(QCursor::pos());
        offerNodes(rect().contains(mouse) && childAt(mouse) == nullptr ? mouse : rect().center());
    });
    m_delete = command(tr("&Delete"), {QKeySequence::Delete, Qt::Key_Backspace},
                       [this] { canvas().deleteSelection(); });
    QAction* selectAll = command(tr("Select A&ll"), {QKeySequence::SelectAll}, [this] {
        Selection all;
        for (const Node& node : m_document.preset().nodes) {
            all.insert(node.id);
        }
        m_document.select(all);
    });
    QAction* selectNone = command(tr("Select &None"), {Qt::Key_Escape}, [this] { m_document.select({}); });
    QAction* frame = command(tr("&Frame All"), {Qt::Key_F}, [this] { canvas().frameAll(); });
    // Backspace over a slider must not take the node that it belongs to.
    for (QAction* action : {m_delete, selectAll, selectNone}) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    add->setIcon(Theme::icon("add"));
    frame->setIcon(Theme::icon("frame"));

    auto* tray = new QFrame(this);
    tray->setProperty("role", "tray");
    tray->move(6, 6);
    auto* buttons = new QVBoxLayout(tray);
    buttons->setContentsMargins(1, 1, 1, 1);
    buttons->setSpacing(0);
    for (QAction* action : {add, frame}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        buttons->addWidget(button);
        action->setIconVisibleInMenu(false);
    }
}

bool GraphPanel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QRect nearby(help->pos() - QPoint(4, 4), QSize(9, 9));
        QToolTip::showText(help->globalPos(), canvas().helpAt(help->pos()), this, nearby);
        return true;
    }
    return QQuickWidget::event(event);
}

void GraphPanel::showMenu(QPointF position) {
    if (!canvas().selectAt(position)) {
        offerNodes(position);
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(m_delete);
    menu->popup(mapToGlobal(position.toPoint()));
}

void GraphPanel::showEditor(const Address& parameter, QPointF position) {
    // With the control under the mouse, ready to be dragged.
    constexpr QPoint grip(125, 38);
    popUp(*new ValuePopup(m_document, parameter, this), mapToGlobal(position.toPoint()) - grip);
}

void GraphPanel::offerNodes(QPointF position) {
    auto* menu = new NodeMenu(m_document.library(), this);
    connect(menu, &NodeMenu::chosen, this,
            [this, point = canvas().toPoint(position).toPoint()](const std::string& type) {
                m_document.addNode(type, {static_cast<double>(point.x()), static_cast<double>(point.y())});
            });
    popUp(*menu, mapToGlobal(position.toPoint()));
}

} // namespace seafire
