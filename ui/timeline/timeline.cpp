#include "ui/timeline/timeline.h"

#include "core/preset/wiring.h"
#include "gpu/health.h"
#include "ui/document/document.h"
#include "ui/player/player.h"
#include "ui/theme/theme.h"
#include "ui/timeline/capture_files.h"
#include "ui/timeline/cost_plot.h"
#include "ui/timeline/stage_table.h"
#include "ui/timeline/step_lanes.h"
#include "ui/wording.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

#include <ctime>

namespace seafire {
namespace {

/// Of each kind, which keeps a file to a few megabytes.
constexpr size_t mostSavedSteps = 3600;

double threadMs() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

bool isOfLandscape(const StepTiming& draw) {
    return std::any_of(draw.stages.begin(), draw.stages.end(),
                       [](const StageTiming& stage) { return stage.name == "tone curve"; });
}

} // namespace

Timeline::Timeline(Document& document, const Device& device)
    : m_document(document), m_menu(new QMenu(tr("&Timeline"), this)), m_tabs(new QTabBar),
      m_scope(plainLabel({}, "note")), m_budget(Figures::budgetBox(device.software)), m_grid(new QGridLayout),
      m_plot(new CostPlot(m_log)), m_lanes(new StepLanes), m_table(new StageTable),
      // A software renderer shares its cores with the plot, which would then show mostly its own cost.
      m_redrawMs(device.software ? 1000 : 200) {
    m_log.describe({.device = device.renderer, .software = device.software});
    addCommands();
    setFocusProxy(m_table);
    m_scope->setObjectName("scope");
    m_scope->setFont(Figures::smallFont(font()));
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scope->setAlignment(Qt::AlignRight);
    QLabel* deviceLabel = Figures::deviceLabel(device.renderer, device.software);
    deviceLabel->setWordWrap(false);
    deviceLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    deviceLabel->setToolTip(plainTip(toQt(device.version), toQt(device.renderer)));

    m_grid->addWidget(m_plot, 0, 0);
    m_grid->addWidget(m_lanes, 1, 0, 2, 1);
    m_grid->addWidget(m_table, 0, 1, 2, 1);
    m_grid->addWidget(m_scope, 2, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 4, 2);
    layout->setSpacing(2);
    layout->addLayout(makeBar());
    layout->addLayout(m_grid, 1);
    layout->addWidget(deviceLabel);
    // Or the arrangement for a large dock would keep it from shrinking.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(340, 150);

    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.callOnTimeout(this, &Timeline::redraw);
    connect(m_plot, &CostPlot::stagePicked, this, &Timeline::pickStage);
    connect(m_lanes, &StepLanes::stagePicked, this, &Timeline::pickStage);
    connect(m_table, &StageTable::stagePicked, this, &Timeline::pickStage);
    connect(m_plot, &CostPlot::changed, this, &Timeline::redrawNext);
    connect(m_budget, &QDoubleSpinBox::valueChanged, this, &Timeline::redrawNext);
    connect(m_tabs, &QTabBar::currentChanged, this, &Timeline::arrange);
    connect(&document, &Document::selectionChanged, this, &Timeline::redrawNext);
    connect(&document, &Document::stageSelected, this, &Timeline::redrawNext);
    connect(&document, &Document::outlineChanged, this, &Timeline::describe);
    if (device.software) {
        // A drag needs the processor more.
        connect(&document, &Document::changed, this, [this] {
            if (m_redrawTimer.isActive()) {
                m_redrawTimer.start();
            }
        });
    }
    connect(&document, &Document::replaced, this, [this] {
        m_pause->setChecked(false);
        clear();
    });
    describe();
}

void Timeline::addCommands() {
    m_pause = m_menu->addAction(Theme::icon("pause"), tr("&Pause Recording"), Qt::Key_F9);
    m_pause->setObjectName("pauseTimeline");
    m_pause->setCheckable(true);
    m_pause->setToolTip(tr("Hold the timeline still while the effect plays on"));
    connect(m_pause, &QAction::toggled, this, [this] {
        m_threadMs.reset();
        describe();
        redrawNext();
    });
    m_menu->addAction(tr("&Clear"), this, &Timeline::clear);
    m_menu->addSeparator();
    m_menu->addAction(tr("Zoom &In"), Qt::ALT | Qt::Key_Equal, this, [this] { m_plot->zoom(0.5); });
    m_menu->addAction(tr("Zoom &Out"), Qt::ALT | Qt::Key_Minus, this, [this] { m_plot->zoom(2); });
    m_menu->addAction(tr("Show &All Steps"), Qt::ALT | Qt::Key_Home, m_plot, &CostPlot::showAll);
    m_menu->addAction(tr("&Follow the Latest"), Qt::ALT | Qt::Key_End, m_plot, &CostPlot::followLatest);
    m_menu->addSeparator();
    const QList<QAction*> files = CaptureFiles::addTo(*m_menu, *this, [this] { return capture(); });
    connect(m_menu, &QMenu::aboutToShow, this, [this, files] {
        for (QAction* action : files) {
            action->setEnabled(!m_log.staged().sample(m_plot->selection().value_or(StepSpan()), 1).empty());
        }
    });
}

QLayout* Timeline::makeBar() {
    m_tabs->setObjectName("timelineTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("Plot"), tr("Table"), tr("Step")}) {
        m_tabs->addTab(title);
    }
    auto* pause = new QToolButton;
    pause->setDefaultAction(m_pause);
    auto* more = new QToolButton;
    more->setIcon(Theme::icon("more"));
    more->setToolTip(tr("Zoom, save and export"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { m_menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });

    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    bar->addWidget(m_tabs);
    bar->addStretch();
    bar->addWidget(plainLabel(tr("Budget"), "note"));
    bar->addWidget(m_budget);
    bar->addWidget(pause);
    bar->addWidget(more);
    return bar;
}

void Timeline::arrange() {
    constexpr int briefWidth = 160;
    constexpr int fullWidth = 540;
    constexpr QSize roomForAll(700, 400);
    const bool all = width() >= roomForAll.width() && height() >= roomForAll.height();
    const bool alone = !all && m_tabs->currentIndex() == TableTab;
    const bool wide = width() >= 2 * fullWidth;
    const bool full = alone || wide || (all && width() >= fullWidth * 8 / 5);
    m_tabs->setVisible(!all);
    m_plot->setVisible(all || m_tabs->currentIndex() == PlotTab);
    m_lanes->setVisible(all || m_tabs->currentIndex() == StepTab);
    m_table->setBrief(!full);
    m_grid->removeWidget(m_plot);
    m_grid->addWidget(m_plot, 0, 0, all ? 1 : 3, 1);
    m_grid->removeWidget(m_lanes);
    m_grid->addWidget(m_lanes, all ? 1 : 0, 0, all ? 2 : 3, 1);
    m_grid->setRowStretch(0, 5);
    m_grid->setRowStretch(1, 2);
    m_grid->setColumnStretch(0, alone ? 0 : 1);
    m_grid->setColumnStretch(1, alone ? 1 : 0);
    const int tableWidth = wide   ? fullWidth
                           : full ? fullWidth * 5 / 6
                                  : std::max(briefWidth, width() * 35 / 100);
    m_table->setMinimumWidth(alone ? 0 : tableWidth);
    m_table->setMaximumWidth(alone ? QWIDGETSIZE_MAX : tableWidth);
    redrawNext();
}

void Timeline::listenTo(const Player& player) {
    connect(&player, &Player::timed, this, &Timeline::add);
    connect(&player, &Player::drawsTimed, this,
            [this, &player](const std::vector<StepTiming>& draws) { addDraws(draws, player.playing()); });
    connect(&player, &Player::playingChanged, this, [this] { m_threadMs.reset(); });
    connect(&player, &Player::measured, this, [this](int64_t step, const Health& health) {
        if (recording()) {
            m_log.addHealth(step, health.residual().value_or(untimed), health.courant,
                            health.divergenceAfter);
            redrawSoon();
        }
    });
}

bool Timeline::recording() const {
    return !m_pause->isChecked();
}

void Timeline::describe() {
    const Node* view = viewOf(m_document.preset(), m_document.library());
    if (const NodeType* type = view != nullptr ? m_document.library().find(view->type) : nullptr) {
        m_table->setSceneName(translated(type->label));
    }
    if (const Outline& outline = m_document.outline(); recording()) {
        m_log.describe({{},
                        m_log.subject().device,
                        m_log.subject().software,
                        std::string(pipelineName(outline.pipeline)),
                        outline.stepBytes,
                        outline.stages});
        redrawSoon();
    }
}

void Timeline::add(const std::vector<StepTiming>& timings) {
    if (recording()) {
        for (const StepTiming& timing : timings) {
            m_log.add(timing);
        }
        redrawSoon();
    }
}

void Timeline::addDraws(const std::vector<StepTiming>& draws, bool playing) {
    if (!recording()) {
        return;
    }
    for (const StepTiming& draw : draws) {
        m_log.addDraw(draw, isOfLandscape(draw));
    }
    // A thumbnail can follow the picture of its step.
    const Series& known = m_log.interface();
    if (playing && (known.empty() || known.step(known.size() - 1) != draws.back().step)) {
        const double now = threadMs();
        if (const std::optional<double> before = std::exchange(m_threadMs, now)) {
            m_log.addInterface(draws.back().step, now - *before);
        }
    }
}

void Timeline::clear() {
    m_log.clear();
    m_plot->followLatest();
}

Capture Timeline::capture() const {
    ProfileRun run = m_log.run(m_plot->selection().value_or(StepSpan()), mostSavedSteps);
    run.label =
        m_document.preset().name.empty() ? m_document.title().toStdString() : m_document.preset().name;
    return run.steps.empty() ? Capture() : Capture{std::move(run)};
}

void Timeline::pickStage(int stage) {
    // The Plan may have changed since the last redraw.
    if (const std::vector<StageFacts>& stages = m_log.subject().stages; stage < std::ssize(stages)) {
        const StageFacts facts = stages[stage];
        m_document.select({facts.nodes.begin(), facts.nodes.end()});
        m_document.selectStage(facts.name);
    }
}

void Timeline::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Timeline::redrawSoon() {
    if (!m_redrawTimer.isActive()) {
        m_redrawTimer.start(m_redrawMs);
    }
}

void Timeline::redrawNext() {
    m_redrawTimer.start(0);
}

void Timeline::redraw() {
    if (!isVisible()) {
        return;
    }
    const std::vector<StageLook> looks = looksOf(m_log.subject().stages, m_document);
    m_plot->redraw(looks, m_budget->value());
    const StepSpan span = m_plot->selection().value_or(m_plot->view());
    m_table->showCosts(m_log, span, looks);
    showScope(span);
    const size_t after = m_log.staged().rowFrom(m_plot->picked().value_or(span.last) + 1);
    m_lanes->showStep(after > 0 ? std::optional(m_log.timing(after - 1)) : std::nullopt, looks);
}

void Timeline::showScope(StepSpan span) {
    const Series& steps = m_log.staged();
    const size_t begin = steps.rowFrom(span.first);
    const size_t end = steps.rowFrom(span.last + 1);
    if (begin == end) {
        m_scope->clear();
        return;
    }
    const QString text = end - begin > StageTable::mostSteps
                             ? tr("From %1 of steps %2–%3").arg(StageTable::mostSteps)
                             : tr("Medians of steps %1–%2");
    m_scope->setText(text.arg(steps.step(begin)).arg(steps.step(end - 1)));
}

} // namespace seafire
