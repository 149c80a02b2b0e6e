#include "ui/viewport/stage.h"

#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/viewport/stage_viewport.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolBar>

namespace seafire {

Stage::Stage(Document& document, Player& player)
    : m_document(document), m_player(player), m_viewport(new StageViewport(document, player)),
      m_buffers(new QComboBox), m_pipelines(new QComboBox), m_problems(plainLabel({}, "problem")) {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    addTransport(*bar);
    addChoosers(*bar);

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
    layout->addWidget(bar);
    layout->addWidget(m_viewport, 1);

    connect(&document, &Document::outlineChanged, this, &Stage::showOutline);
    showOutline();
}

void Stage::addTransport(QToolBar& bar) {
    const auto add = [&](const QString& icon, const QString& text, const QKeySequence& keys,
                         const QString& tip) {
        QAction* action = bar.addAction(Theme::icon(icon), text);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setToolTip(QString("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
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

    QLabel* clock = plainLabel({}, "note");
    // It takes the spare width whatever its text, so its ticking never moves anything.
    clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar.addWidget(clock);
    connect(&m_player, &Player::advanced, clock, [this, clock] {
        clock->setText(tr("%1 s  ·  step %2").arg(m_player.seconds(), 0, 'f', 2).arg(m_player.stepCount()));
    });
}

void Stage::addChoosers(QToolBar& bar) {
    m_buffers->setObjectName("buffers");
    m_buffers->setToolTip(tr("The buffer to show"));
    m_buffers->setMinimumContentsLength(8);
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
    const QString stir = m_document.outline().stirrable ? tr("Drag to stir")
                                                        : tr("To stir, wire a Pointer node into Tracking");
    m_viewport->setStatusTip(
        m_viewport->canOrbit() ? tr("%1  ·  Right-drag to orbit  ·  Scroll to zoom").arg(stir) : stir);
}

} // namespace seafire
