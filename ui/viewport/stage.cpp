#include "ui/viewport/stage.h"

#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/viewport/stage_viewport.h"
#include "ui/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStatusBar>
#include <QToolButton>

#include <cmath>

namespace seafire {

Stage::Stage(Document& document, Player& player, QStatusBar& status)
    : m_document(document), m_player(player), m_viewport(new StageViewport(document, player)),
      m_clock(plainLabel({}, "note")), m_buffers(new QComboBox), m_pipelines(new QComboBox),
      m_problems(plainLabel({}, "problem")), m_hint(plainLabel({}, "note")) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 4, 3);
    bar->setSpacing(4);
    addTransport(*bar);
    addClock(*bar);
    addChoosers(*bar);
    status.addWidget(m_hint);

    // Over the picture, so that a problem coming or going does not resize it.
    auto* overlay = new QVBoxLayout(m_viewport);
    overlay->setSizeConstraint(QLayout::SetNoConstraint);
    overlay->addStretch();
    overlay->addWidget(m_problems);
    m_problems->setObjectName("problems");
    m_problems->setWordWrap(true);
    m_problems->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_viewport->setObjectName("stageViewport");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_viewport, 1);

    connect(&document, &Document::outlineChanged, this, &Stage::showOutline);
    showOutline();
}

void Stage::addTransport(QBoxLayout& bar) {
    const auto add = [&](const QString& icon, const QString& text, const QKeySequence& keys,
                         const QString& tip) {
        auto* action = new QAction(Theme::icon(icon), text, this);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setToolTip(QString("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({16, 16});
        bar.addWidget(button);
        m_transport += action;
        return action;
    };
    QAction* play = add("play", {}, Qt::Key_Space, tr("Play or pause"));
    QAction* step = add("step", tr("&Step"), Qt::Key_Period, tr("Run one step"));
    QAction* reset = add("reset", tr("&Reset"), Qt::CTRL | Qt::Key_R, tr("Start again from rest"));
    connect(play, &QAction::triggered, this, [this] { m_player.setPlaying(!m_player.playing()); });
    connect(step, &QAction::triggered, this, [this] { m_player.step(); });
    connect(reset, &QAction::triggered, &m_player, &Player::reset);

    const auto showPlaying = [play](bool playing) {
        play->setIcon(Theme::icon(playing ? "pause" : "play"));
        play->setText(playing ? tr("&Pause") : tr("&Play"));
    };
    connect(&m_player, &Player::playingChanged, this, showPlaying);
    showPlaying(m_player.playing());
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
        if (!m_clockTimer.isActive()) {
            m_clockTimer.start();
        }
    });
}

void Stage::showClock() {
    constexpr double nearlyRealTime = 0.9;
    const QString time = tr("%1 s  ·  step %2").arg(m_player.seconds(), 0, 'f', 2).arg(m_player.stepCount());
    const double speed = m_player.speed();
    m_clock->setText(speed < nearlyRealTime ? tr("%1  ·  %2% speed").arg(time).arg(std::ceil(speed * 100))
                                            : time);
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
    m_pipelines->addItem(tr("Auto (%1)").arg(toQt(pipelineName(m_player.device().bestPipeline()))), "auto");
    for (const Pipeline pipeline : {Pipeline::Tuned, Pipeline::Reference, Pipeline::Fragment}) {
        m_pipelines->addItem(titleOf(pipelineName(pipeline)), toQt(pipelineName(pipeline)));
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
            m_buffers->addItem(titleOf(name), toQt(name));
        }
        m_buffers->setCurrentIndex(std::max(0, m_buffers->findData(toQt(m_viewport->buffer()))));
        m_viewport->setBuffer(buffers[m_buffers->currentIndex()]);
    }

    constexpr size_t mostProblems = 2;
    constexpr int mostLetters = 400;
    const QString fallback =
        outline.buffers.empty() ? QString() : "\n" + tr("Showing the last version that worked.");
    m_problems->setText(explain(outline.problems, mostProblems).left(mostLetters) + fallback);
    m_problems->setVisible(!outline.problems.empty());
    showHint();
}

void Stage::showHint() {
    const QString stir = m_document.outline().stirrable ? tr("Drag in the picture to stir")
                                                        : tr("To stir, wire a Pointer node into Tracking");
    m_hint->setText(m_viewport->canOrbit() ? tr("%1  ·  Right-drag to orbit  ·  Scroll to zoom").arg(stir)
                                           : stir);
}

} // namespace seafire
