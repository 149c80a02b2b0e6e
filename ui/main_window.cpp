#include "ui/main_window.h"

#include "ui/document/document.h"
#include "ui/document/file_commands.h"
#include "ui/graph/graph_panel.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/stage.h"
#include "ui/viewport/viewport.h"
#include "ui/wording.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QStatusBar>

namespace seafire {

MainWindow::MainWindow(Document& document, Player& player)
    : m_document(document), m_player(player), m_files(new FileCommands(document, *this)),
      m_stage(new Stage(document, player, *statusBar())), m_graph(new GraphPanel(document, &player)),
      m_timeline(new Timeline(document, player.device())) {
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCentralWidget(m_stage);
    m_graphDock = addDock("graph", tr("Graph"), m_graph);
    m_parameterDock = addDock("parameters", tr("Parameters"), new ParameterPanel(document));
    m_timelineDock = addDock("timeline", tr("Timeline"), m_timeline);
    addBufferDock("density", tr("Density"));
    addBufferDock("velocity", tr("Velocity"));
    addBufferDock("divergence", tr("Divergence"));
    addBufferDock("pressure", tr("Pressure"));
    arrangeDocks();
    addMenus();
    statusBar()->setSizeGripEnabled(false);
    m_graph->setFocus();

    connect(&player, &Player::timed, m_timeline, &Timeline::add);
    connect(&document, &Document::replaced, m_timeline, &Timeline::clear);
    connect(&document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(m_files, &FileCommands::saved, this, [this] {
        constexpr int messageMs = 4000;
        statusBar()->showMessage(tr("Saved %1").arg(toQt(m_document.path().string())), messageMs);
    });
    showTitle();
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    // A QQuickWidget never shows its own.
    dock->setStatusTip(panel->statusTip());
    return dock;
}

void MainWindow::addBufferDock(const std::string& buffer, const QString& title) {
    auto* viewport = new Viewport(m_player, buffer);
    QDockWidget* dock = addDock(toQt(buffer), title, viewport);
    connect(dock, &QDockWidget::visibilityChanged, viewport,
            [viewport](bool visible) { viewport->setCovered(!visible); });
    m_bufferDocks += dock;
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files->addTo(*file);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QAction* undo = m_document.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(m_graph->actions());
    menuBar()->addMenu(m_graph->menu());

    menuBar()->addMenu(tr("&Simulation"))->addActions(m_stage->transport());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const QDockWidget* dock : QList{m_graphDock, m_parameterDock, m_timelineDock} + m_bufferDocks) {
        view->addAction(dock->toggleViewAction());
    }
    view->addSeparator();
    QAction* resetLayout = view->addAction(tr("&Reset Layout"), this, [this] {
        arrangeDocks();
        sizeDocks();
    });
    resetLayout->setObjectName("resetLayout");
}

void MainWindow::arrangeDocks() {
    const auto place = [this](Qt::DockWidgetArea area, QDockWidget* dock) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    };
    place(Qt::RightDockWidgetArea, m_parameterDock);
    place(Qt::BottomDockWidgetArea, m_graphDock);
    place(Qt::BottomDockWidgetArea, m_timelineDock);
    for (QDockWidget* dock : std::as_const(m_bufferDocks)) {
        place(Qt::LeftDockWidgetArea, dock);
    }
    splitDockWidget(m_bufferDocks[0], m_bufferDocks[1], Qt::Horizontal);
    splitDockWidget(m_bufferDocks[2], m_bufferDocks[3], Qt::Horizontal);
}

void MainWindow::sizeDocks() {
    constexpr int barsHeight = 46;
    constexpr int titleHeight = 26;
    const int graphHeight = height() * 39 / 100;
    // Square, unless that would squeeze the main viewport.
    const int bufferWidth =
        std::min((height() - barsHeight - graphHeight) / 2 - titleHeight, width() * 13 / 100);
    const int timelineWidth = std::clamp(width() * 33 / 100, 440, 620);
    resizeDocks({m_graphDock}, {graphHeight}, Qt::Vertical);
    resizeDocks({m_graphDock, m_timelineDock}, {width() - timelineWidth, timelineWidth}, Qt::Horizontal);
    resizeDocks({m_parameterDock}, {std::clamp(width() * 22 / 100, 320, 400)}, Qt::Horizontal);
    for (const Qt::Orientation way : {Qt::Horizontal, Qt::Vertical}) {
        resizeDocks(m_bufferDocks, QList<int>(m_bufferDocks.size(), bufferWidth), way);
    }
}

void MainWindow::showTitle() {
    setWindowTitle(m_document.title() + "[*]");
    setWindowModified(m_document.modified());
}

QImage MainWindow::screenshot() {
    m_stage->showClock();
    m_timeline->redraw();
    return grab().toImage();
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!std::exchange(m_sized, true)) {
        sizeDocks();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
}

} // namespace seafire
