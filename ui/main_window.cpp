#include "ui/main_window.h"

#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/document/file_commands.h"
#include "ui/document/notice_bar.h"
#include "ui/document/session.h"
#include "ui/export/export_window.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_panel.h"
#include "ui/inspector/inspectors.h"
#include "ui/parameters/editor_panel.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/scene/importer.h"
#include "ui/shell/help.h"
#include "ui/shell/language.h"
#include "ui/shell/layouts.h"
#include "ui/shell/lost_gpu.h"
#include "ui/shell/software_rendering.h"
#include "ui/theme/theme.h"
#include "ui/timeline/profile_menu.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/stage.h"
#include "ui/viewport/viewport.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>
#include <QUndoView>

namespace seafire {
namespace {

std::vector<Path> filesIn(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        if (const Path file = url.toLocalFile().toStdString(); FileCommands::takes(file)) {
            files.push_back(file);
        }
    }
    return files;
}

QWidget* makeHistory(Document& document) {
    auto* view = new QUndoView(&document.history());
    view->setEmptyLabel(MainWindow::tr("as opened"));
    view->setCleanIcon(Theme::icon("save"));
    // Or every edit would measure every row again.
    view->setUniformItemSizes(true);
    view->setStatusTip(MainWindow::tr("Click a step to go back or forward to it"));
    return view;
}

void bringForward(QWidget& panel) {
    panel.show();
    panel.raise();
    panel.activateWindow();
}

} // namespace

MainWindow::MainWindow(Document& document, Player& player)
    : m_document(document), m_player(player), m_files(new FileCommands(document, player, *this)),
      m_stage(new Stage(document, player, *statusBar())), m_graph(new GraphPanel(document, &player)),
      m_timeline(new Timeline(document, player.device())), m_parameters(new ParameterPanel(document)),
      m_editor(new EditorPanel(document)), m_notices(new NoticeBar), m_layouts(new Layouts(*this)),
      m_inspectors(new Inspectors(document, player, *this, *m_notices)) {
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins({});
    centre->setSpacing(0);
    centre->addWidget(m_notices);
    centre->addWidget(m_stage, 1);
    m_graphDock = addDock("graph", tr("Graph"), m_graph);
    m_parameterDock = addDock("parameters", tr("Parameters"), m_parameters);
    m_editorDock = addDock("editor", tr("Editor"), m_editor);
    m_historyDock = addDock("history", tr("History"), makeHistory(document));
    m_timelineDock = addDock("timeline", tr("Timeline"), m_timeline);
    addBufferDock({"density", "normal", "particles"});
    addBufferDock({"velocity"});
    addBufferDock({"divergence", "height", "sdf"});
    addBufferDock({"pressure", "caustics"});
    arrangeDocks();
    addMenus();
    connectPanels();
    acceptDrops();
    statusBar()->setSizeGripEnabled(false);
    m_graph->setFocus();
    if (player.windowIsSoftware()) {
        mergeRepaints(*this);
    }

    m_timeline->listenTo(player);
    connect(&document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(m_files, &FileCommands::saved, this,
            [this] { remark(tr("Saved %1").arg(toQt(m_document.path().string()))); });
    showTitle();
}

bool MainWindow::startSession() {
    m_session = new Session(m_document, *m_files, *m_notices);
    m_session->setParent(this);
    connect(m_session, &Session::remarked, this, &MainWindow::remark);
    const bool placed = m_layouts->recallGeometry();
    m_sized = m_layouts->recallDocks();
    return placed;
}

void MainWindow::connectPanels() {
    const auto seek = [this](double seconds) {
        m_player.setPlaying(false);
        m_player.seek(std::llround(seconds / m_document.outline().stepSeconds));
    };
    connect(m_parameters, &ParameterPanel::seekRequested, this, seek);
    connect(m_editor, &EditorPanel::seekRequested, this, seek);
    connect(&m_player, &Player::advanced, this, [this] {
        const double seconds = static_cast<double>(m_player.playhead()) * m_document.outline().stepSeconds;
        m_parameters->showTime(seconds);
        m_editor->showTime(seconds);
    });
    connect(
        &m_player, &Player::gpuLost, this,
        [this](const Diagnostics& causes) { offerRestart(*this, m_document, causes); }, Qt::QueuedConnection);
    connect(&m_player, &Player::metered, m_parameters, &ParameterPanel::showMeters);
    connect(&m_document, &Document::editRequested, this, &MainWindow::showEditor);
}

void MainWindow::showEditor(const Address& parameter) {
    const auto type = findParameter(m_document.preset(), m_document.library(), parameter);
    if (type && EditorPanel::suits(**type)) {
        m_editor->open(parameter);
        bringForward(*m_editorDock);
        m_editor->setFocus();
    } else {
        m_document.select({parameter.node});
        bringForward(*m_parameterDock);
        m_parameters->focusRow(parameter.text());
    }
}

void MainWindow::remark(const QString& message) {
    constexpr int messageMs = 4000;
    statusBar()->showMessage(message, messageMs);
}

void MainWindow::acceptDrops() {
    auto* importer = new Importer(m_document, m_player, *m_notices);
    importer->setParent(this);
    connect(m_files, &FileCommands::importRequested, importer, &Importer::take);
    connect(importer, &Importer::remarked, this, &MainWindow::remark);
    // Queued, or the loader would stand still until the message is closed.
    connect(
        importer, &Importer::refused, m_files,
        [this](const Diagnostics& causes) { m_files->complain(tr("Nothing was imported."), causes); },
        Qt::QueuedConnection);

    // A QQuickWidget would swallow them.
    for (QWidget* view : findChildren<QQuickWidget*>()) {
        view->setAcceptDrops(false);
    }
    // The graph's dock too, which may be a window of its own.
    for (QWidget* target : std::initializer_list<QWidget*>{this, m_graphDock}) {
        target->setAcceptDrops(true);
        target->installEventFilter(this);
    }
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return QMainWindow::eventFilter(watched, event);
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const std::vector<Path> files = filesIn(*drop->mimeData());
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(!files.empty());
    if (type == QEvent::Drop) {
        std::optional<std::array<double, 2>> position;
        if (watched == m_graphDock) {
            position = toPair(m_graph->canvas().toPoint(m_graph->mapFrom(m_graphDock, drop->position())));
        }
        // Later, because the other program waits for the drop to end, and taking it may ask a question.
        QTimer::singleShot(0, m_files, [this, files, position] { m_files->take(files, position); });
    }
    return true;
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    // A QQuickWidget never shows its own.
    dock->setStatusTip(panel->statusTip());
    return dock;
}

void MainWindow::addBufferDock(const std::vector<std::string>& buffers) {
    auto* viewport = new Viewport(m_player, buffers.front());
    QDockWidget* dock = addDock(toQt(buffers.front()), labelOf(buffers.front()), viewport);
    connect(&m_document, &Document::outlineChanged, dock, [=, this] {
        const std::vector<std::string>& offered = m_document.outline().buffers;
        const auto first = std::find_first_of(buffers.begin(), buffers.end(), offered.begin(), offered.end());
        if (first != buffers.end() && *first != viewport->buffer()) {
            viewport->setBuffer(*first);
            dock->setWindowTitle(labelOf(*first));
        }
    });
    connect(dock, &QDockWidget::visibilityChanged, viewport,
            [viewport](bool visible) { viewport->setCovered(!visible); });
    m_inspectors->offerFrom(*viewport, *dock);
    m_bufferDocks += dock;
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files->addTo(*file);
    file->addSeparator();
    file->addAction(Theme::icon("export"), tr("E&xport…"), Qt::CTRL | Qt::Key_E, this, [this] {
        auto* window = findChild<ExportWindow*>();
        bringForward(window != nullptr ? *window : *new ExportWindow(m_document, m_player, this));
    });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QAction* undo = m_document.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.history().createRedoAction(this, tr("&Redo"));
    undo->setIcon(Theme::icon("undo"));
    redo->setIcon(Theme::icon("redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(m_graph->actions());
    menuBar()->addMenu(m_graph->menu());

    menuBar()->addMenu(tr("&Simulation"))->addActions(m_stage->transport());
    menuBar()->addMenu(tr("View&port"))->addActions(m_stage->viewActions());

    auto* profile = new ProfileMenu(m_document, m_player, *m_timeline, *this);
    connect(profile, &ProfileMenu::remarked, this, &MainWindow::remark);
    menuBar()->addMenu(profile);

    addViewMenu();
    addHelpMenu(*this);
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    const QList<QDockWidget*> panels = {m_graphDock, m_parameterDock, m_editorDock, m_historyDock,
                                        m_timelineDock};
    for (const QDockWidget* dock : panels + m_bufferDocks) {
        view->addAction(dock->toggleViewAction());
        // A dock that opens behind another's tab would seem not to have opened.
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
    view->addSeparator();
    m_inspectors->addTo(*view);
    view->addSeparator();
    QMenu* go = view->addMenu(tr("&Go To"));
    for (int index = 0; index < panels.size(); ++index) {
        QDockWidget* dock = panels[index];
        QAction* action = go->addAction(tr("Go to %1").arg(dock->windowTitle()), this, [this, dock] {
            bringForward(*dock);
            dock == m_parameterDock ? m_parameters->focusRow() : dock->widget()->setFocus();
        });
        action->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
        action->setShortcutContext(Qt::ApplicationShortcut);
    }
    QMenu* layouts = view->addMenu(tr("&Layout"));
    layouts
        ->addAction(tr("&Standard"), this,
                    [this] {
                        m_inspectors->closeAll();
                        arrangeDocks();
                        sizeDocks();
                    })
        ->setObjectName("resetLayout");
    layouts->addAction(tr("&Authoring"), this, &MainWindow::arrangeForAuthoring);
    layouts->addAction(tr("&Inspecting"), this, [this] {
        arrangeDocks();
        for (QDockWidget* dock : std::as_const(m_bufferDocks)) {
            dock->hide();
        }
        m_inspectors->arrangeAsPair();
        resizeDocks({m_graphDock}, {height() * 30 / 100}, Qt::Vertical);
    });
    m_layouts->addTo(*layouts);
    addLanguageMenu(*view, [this] { changeLanguage(); });
}

void MainWindow::changeLanguage() {
    // Another window may hold a running export, or measurements that are not saved.
    const QList<QWidget*> children = findChildren<QWidget*>();
    if (std::ranges::any_of(children, [](const QWidget* child) {
            return child->isVisible() && child->isWindow() && child->windowType() != Qt::Popup &&
                   qobject_cast<const QDockWidget*>(child) == nullptr;
        })) {
        m_notices->post("language", tr("The language changes at the next start, or when you choose it again "
                                       "with Seafire's other windows closed."));
        return;
    }
    m_layouts->remember();
    emit replacementRequested();
}

void MainWindow::arrangeDocks() {
    const auto place = [this](Qt::DockWidgetArea area, QDockWidget* dock) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    };
    setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    place(Qt::RightDockWidgetArea, m_parameterDock);
    place(Qt::BottomDockWidgetArea, m_graphDock);
    place(Qt::BottomDockWidgetArea, m_timelineDock);
    for (QDockWidget* dock : {m_editorDock, m_historyDock}) {
        place(Qt::BottomDockWidgetArea, dock);
        tabifyDockWidget(m_timelineDock, dock);
        dock->hide();
    }
    for (QDockWidget* dock : std::as_const(m_bufferDocks)) {
        place(Qt::LeftDockWidgetArea, dock);
    }
    splitDockWidget(m_bufferDocks[0], m_bufferDocks[1], Qt::Horizontal);
    splitDockWidget(m_bufferDocks[2], m_bufferDocks[3], Qt::Horizontal);
}

/// Gives the room of the buffers and the timeline to the graph, the parameters and the editor.
void MainWindow::arrangeForAuthoring() {
    m_inspectors->closeAll();
    arrangeDocks();
    for (QDockWidget* dock : QList{m_timelineDock} + m_bufferDocks) {
        dock->hide();
    }
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::LeftDockWidgetArea, m_editorDock);
    m_editorDock->show();
    resizeDocks({m_graphDock}, {height() * 45 / 100}, Qt::Vertical);
    resizeDocks({m_editorDock, m_parameterDock},
                {width() * 30 / 100, std::clamp(width() * 22 / 100, 320, 400)}, Qt::Horizontal);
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
    if (event->isAccepted() && m_session != nullptr) {
        m_layouts->remember();
    }
}

} // namespace seafire
