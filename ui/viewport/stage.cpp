#include "ui/viewport/stage.h"

#include "ui/document/document.h"
#include "ui/parameters/number_slider.h"
#include "ui/player/unwired_code.h"
#include "ui/scene/box_fitter.h"
#include "ui/viewport/badges.h"
#include "ui/viewport/brush_tray.h"
#include "ui/viewport/commands.h"
#include "ui/viewport/comparison.h"
#include "ui/viewport/full_screen.h"
#include "ui/viewport/stage_viewport.h"
#include "ui/viewport/transport_bar.h"
#include "ui/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

#include <cmath>

namespace seafire {

Stage::Stage(Document& document, Player& player, QStatusBar& status)
    : m_document(document), m_player(player), m_viewport(new StageViewport(document, player)),
      m_transport(new TransportBar(document, player)), m_clock(plainLabel({}, "note")),
      m_buffers(new QComboBox), m_pipelines(new QComboBox), m_problems(plainLabel({}, "problem")),
      m_hint(plainLabel({}, "note")) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 4, 3);
    bar->setSpacing(2);
    auto* home = new QVBoxLayout;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addLayout(home, 1);
    layout->addWidget(m_transport);
    home->addWidget(m_viewport);
    m_viewport->setObjectName("stageViewport");

    addClock(*bar);
    addChoosers(*bar);
    addViewAids(*bar);
    addOverlays();
    addViewTools(*bar, *home);
    status.addWidget(m_hint);

    const auto announce = [&status](const QString& message) {
        constexpr int messageMs = 6000;
        status.showMessage(message, messageMs);
    };
    connect(m_transport, &TransportBar::announced, &status, announce);
    connect(&m_viewport->handles(), &HandleTool::refused, &status, announce);
    connect(&m_viewport->brush(), &BrushTool::refused, &status, announce);
    for (const NumberSlider* slider : findChildren<NumberSlider*>()) {
        connect(slider, &NumberSlider::misread, &status, announce);
    }
    connect(m_transport, &TransportBar::recordingChanged, this, &Stage::showHint);
    connect(&m_viewport->handles(), &HandleTool::changed, this, &Stage::showHint);
    connect(&m_viewport->brush(), &BrushTool::changed, this, &Stage::showHint);
    connect(&m_viewport->scene(), &SceneTool::changed, this, &Stage::showHint);
    connect(&document, &Document::outlineChanged, this, &Stage::showOutline);
    showOutline();
}

QList<QAction*> Stage::transport() const {
    return m_transport->actions();
}

void Stage::addOverlays() {
    auto* tray = new BrushTray(m_viewport->brush());
    m_viewActions += makeSeparator(*this);
    m_viewActions += tray->actions();
    auto* fitter = new BoxFitter(m_document, BoxFitter::Form::Tray);
    m_viewActions += makeSeparator(*this);
    m_viewActions += fitter->actions();

    // Over the picture, so that their coming or going does not resize it.
    auto* overlay = new QVBoxLayout(m_viewport);
    overlay->setSizeConstraint(QLayout::SetNoConstraint);
    auto* top = new QHBoxLayout;
    top->addWidget(tray, 0, Qt::AlignTop);
    top->addWidget(fitter, 0, Qt::AlignTop);
    top->addStretch();
    top->addWidget(new Badges(m_document, m_player), 0, Qt::AlignTop);
    overlay->addLayout(top);
    overlay->addStretch();
    overlay->addWidget(m_problems);
    m_problems->setObjectName("problems");
    m_problems->setWordWrap(true);
    m_problems->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Stage::addViewAids(QBoxLayout& bar) {
    constexpr double mostStops = 16;
    auto* exposure =
        new NumberSlider({.unit = "EV", .min = -mostStops, .max = mostStops, .softMin = -4, .softMax = 4});
    exposure->setObjectName("viewExposure");
    exposure->setToolTip(tr("The exposure of this view. It is not saved in the preset."));
    exposure->setFixedWidth(72);
    const auto expose = [this, exposure](double stops) {
        exposure->setValue(std::clamp(stops, -mostStops, +mostStops));
        m_player.setViewAids({exposure->value(), m_player.viewAids().marksClipping});
    };
    connect(exposure, &NumberSlider::edited, this, expose);
    const auto addExposure = [&](const CommandText& text, const std::function<double(double)>& change) {
        m_viewActions += makeCommand(*this, text);
        connect(m_viewActions.back(), &QAction::triggered, this, [=] { expose(change(exposure->value())); });
    };
    addExposure({"brighter", {}, tr("&Brighter"), Qt::ALT | Qt::Key_Up},
                [](double stops) { return stops + 0.5; });
    addExposure({"darker", {}, tr("&Darker"), Qt::ALT | Qt::Key_Down},
                [](double stops) { return stops - 0.5; });
    addExposure({"resetExposure", {}, tr("Reset E&xposure"), Qt::ALT | Qt::Key_0}, [](double) { return 0; });

    QAction* clipping = makeCommand(*this, {"clipping", "clipping", tr("&Clipping Warning"), Qt::Key_F6,
                                            tr("Stripe the light that is too bright to show any detail")});
    clipping->setCheckable(true);
    connect(clipping, &QAction::toggled, this, [this](bool on) {
        m_player.setViewAids({m_player.viewAids().exposure, on});
    });
    m_viewActions += clipping;

    // The other buffers hold no light.
    connect(m_viewport, &Viewport::bufferChanged, this, [this, exposure, actions = m_viewActions] {
        const bool light = m_viewport->buffer() == "beauty" || m_viewport->buffer() == "composite";
        exposure->setEnabled(light);
        for (QAction* action : actions) {
            action->setEnabled(light);
        }
    });
    bar.addWidget(exposure);
    bar.addWidget(buttonFor(clipping));
}

void Stage::addViewTools(QBoxLayout& bar, QBoxLayout& home) {
    QAction* handles = makeCommand(*this, {"handles", "handles", tr("H&andles"), Qt::CTRL | Qt::Key_H,
                                           tr("Show the handles and outlines of shapes")});
    handles->setCheckable(true);
    handles->setChecked(m_viewport->handles().shown());
    connect(handles, &QAction::toggled, &m_viewport->handles(), &HandleTool::setShown);
    connect(handles, &QAction::toggled, &m_viewport->scene(), &SceneTool::setShown);

    QAction* frame = makeCommand(*this, {"frame", {}, tr("F&rame Selection"), Qt::Key_F});
    // The graph and the inspectors have an F of their own.
    frame->setShortcutContext(Qt::WidgetShortcut);
    m_viewport->addAction(frame);
    connect(frame, &QAction::triggered, m_viewport, &StageViewport::frame);
    const auto offerFrame = [this, frame] { frame->setEnabled(m_viewport->canOrbit()); };
    connect(&m_document, &Document::outlineChanged, frame, offerFrame);
    connect(m_viewport, &Viewport::bufferChanged, frame, offerFrame);
    offerFrame();

    const QList<QAction*> comparing = (new Comparison(m_document, m_player, *m_viewport))->actions();
    QToolButton* wipe = buttonFor(comparing.front());
    auto* menu = new QMenu(wipe);
    menu->addActions(comparing.mid(1));
    wipe->setMenu(menu);
    wipe->setPopupMode(QToolButton::MenuButtonPopup);
    wipe->setObjectName("wipeButton");

    QAction* fullScreen = (new FullScreen(*m_viewport, home))->action();
    bar.addWidget(buttonFor(handles));
    bar.addWidget(wipe);
    bar.addWidget(buttonFor(fullScreen));
    m_viewActions = QList{fullScreen, handles, frame, makeSeparator(*this)} + comparing +
                    QList{makeSeparator(*this)} + m_viewActions;
}

void Stage::addClock(QBoxLayout& bar) {
    constexpr QSize clockSize(300, 22);
    m_clock->setObjectName("clock");
    m_clock->setToolTip(tr("Simulated time. A device that cannot keep up plays in slow motion."));
    // In a layout, each new text would lay out the whole window again.
    auto* slot = new QWidget;
    m_clock->setParent(slot);
    m_clock->resize(clockSize);
    slot->setFixedHeight(clockSize.height());
    bar.addSpacing(4);
    bar.addWidget(slot, 1);

    // Any repaint composes the whole window again, so the clock ticks with the picture when there is one.
    constexpr int longestWaitMs = 1000;
    m_clockTimer.setInterval(longestWaitMs);
    m_clockTimer.setSingleShot(true);
    m_clockTimer.callOnTimeout(this, &Stage::showClock);
    connect(m_viewport, &Viewport::rendered, this, &Stage::showClock);
    connect(&m_player, &Player::advanced, this, [this] {
        if (m_player.seeking()) {
            showClock();
        } else if (!m_clockTimer.isActive()) {
            m_clockTimer.start();
        }
    });
}

void Stage::showClock() {
    constexpr double nearlyRealTime = 0.9;
    const QString time = tr("%1 s  ·  step %2").arg(m_player.seconds(), 0, 'f', 2).arg(m_player.stepCount());
    const double speed = m_player.speed();
    if (const std::optional<Seek>& seek = m_player.seeking(); seek && seek->reached < seek->target) {
        m_clock->setText(
            tr("Seeking step %1  ·  %2%").arg(seek->target).arg(100 * seek->reached / seek->target));
    } else if (speed < nearlyRealTime) {
        m_clock->setText(tr("%1  ·  %2% speed").arg(time).arg(std::ceil(speed * 100)));
    } else {
        m_clock->setText(time);
    }
    m_transport->follow();
    m_clockTimer.stop();
}

void Stage::addChoosers(QBoxLayout& bar) {
    m_buffers->setObjectName("buffers");
    m_buffers->setToolTip(tr("The buffer to show"));
    m_buffers->setMinimumContentsLength(8);
    m_buffers->setMaxVisibleItems(20);
    m_buffers->setFocusPolicy(Qt::TabFocus);
    connect(m_buffers, &QComboBox::currentIndexChanged, this, [this] {
        m_viewport->setBuffer(m_buffers->currentData().toString().toStdString());
        showHint();
    });

    m_pipelines->setObjectName("pipelines");
    m_pipelines->setToolTip(tr("The pipeline. All give the same picture, at different costs."));
    m_pipelines->setFocusPolicy(Qt::TabFocus);
    m_pipelines->addItem(
        tr("Auto (%1)").arg(translated(std::string(pipelineName(m_player.device().bestPipeline())))), "auto");
    for (const Pipeline pipeline : {Pipeline::Tuned, Pipeline::Reference, Pipeline::Fragment}) {
        m_pipelines->addItem(labelOf(pipelineName(pipeline)), toQt(pipelineName(pipeline)));
    }
    const auto showPipeline = [this] {
        const std::optional<Pipeline> pipeline = m_player.pipeline();
        m_pipelines->setCurrentIndex(pipeline ? m_pipelines->findData(toQt(pipelineName(*pipeline))) : 0);
    };
    showPipeline();
    connect(&m_player, &Player::pipelineChanged, this, showPipeline);
    connect(m_pipelines, &QComboBox::activated, this, [this] {
        m_player.setPipeline(parsePipeline(m_pipelines->currentData().toString().toStdString()));
    });

    bar.addWidget(m_buffers);
    bar.addWidget(m_pipelines);
}

void Stage::showOutline() {
    const Outline& outline = m_document.outline();
    std::vector<std::string> buffers = {"beauty"};
    std::copy_if(outline.buffers.begin(), outline.buffers.end(), std::back_inserter(buffers),
                 [](const std::string& name) { return name != "beauty"; });
    if (buffers != m_bufferNames) {
        m_bufferNames = buffers;
        const QSignalBlocker blocker(m_buffers);
        m_buffers->clear();
        for (const std::string& name : buffers) {
            m_buffers->addItem(labelOf(name), toQt(name));
        }
        m_buffers->setCurrentIndex(std::max(0, m_buffers->findData(toQt(m_viewport->buffer()))));
        m_viewport->setBuffer(buffers[m_buffers->currentIndex()]);
    }

    constexpr size_t mostProblems = 2;
    constexpr int mostLetters = 400;
    const QString fallback =
        outline.buffers.empty() ? QString() : "\n" + tr("Showing the last version that worked.");
    m_problems->setText(explain(outline.problems, mostProblems).left(mostLetters) + fallback);
    m_problems->setVisible(!outline.problems.empty() &&
                           outline.problems.front().id != UnwiredCode::problemId);
    showHint();
}

void Stage::showHint() {
    const std::vector<Gizmo>& gizmos = m_viewport->handles().gizmos();
    QStringList hints;
    if (m_viewport->brush().armed()) {
        hints = {tr("Drag to paint"), tr("Ctrl-drag to erase"), tr("[ and ] size the brush")};
    } else if (m_transport->recording()) {
        hints = {tr("Recording: drag in the picture, then press Record again")};
    } else if (std::any_of(gizmos.begin(), gizmos.end(), [](const Gizmo& g) { return g.active && g.path; })) {
        hints = {tr("Drag a point or the path"), tr("Double-click to add or remove a point")};
    } else if (m_viewport->handles().anyActive()) {
        hints = {tr("Drag a handle"), tr("Shift constrains"), tr("Esc cancels")};
    } else if (m_viewport->scene().anyActive()) {
        hints = {tr("Drag a handle"), tr("Shift snaps"), tr("Esc cancels"), tr("F frames")};
    } else if (m_document.outline().projection.extent.x == 0) {
        hints = {tr("Click a mesh or an outline to select it")};
    } else {
        hints = {m_document.outline().stirrable ? tr("Drag in the picture to stir")
                                                : tr("To stir, wire a Pointer node into Tracking")};
    }
    if (m_viewport->canOrbit()) {
        hints += {tr("Right-drag to orbit, with Shift to pan"), tr("Scroll to zoom")};
    }
    m_hint->setText(hints.join("  ·  "));
}

} // namespace seafire
