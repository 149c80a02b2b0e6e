#include "ui/timeline/timeline.h"

#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include <qcustomplot.h>

namespace seafire {
namespace {

/// The legend gives medians over this many steps, so that its digits hold still enough to read.
constexpr size_t legendSteps = 60;
constexpr int legendRowHeight = 14;
constexpr int legendWidth = 224;
constexpr int figureWidth = 42;

/// Each stage wears a shade of its node's colour on the canvas. The last band is for the time left over.
QList<QColor> bandColors(const std::vector<StageTiming>& stages, const Document& document) {
    QList<QColor> colors;
    for (auto stage = stages.begin(); stage != stages.end(); ++stage) {
        const auto sibling = [&](const StageTiming& other) { return other.node == stage->node; };
        const Node* node = document.preset().find(stage->node);
        const NodeType* type = node != nullptr ? document.library().find(node->type) : nullptr;
        colors += Theme::shade(type != nullptr ? Theme::nodeColor(*type) : Theme::muted,
                               static_cast<int>(std::count_if(stages.begin(), stage, sibling)),
                               static_cast<int>(std::count_if(stages.begin(), stages.end(), sibling)));
    }
    return colors << Theme::line;
}

QString milliseconds(double value) {
    return QString::number(value, 'f', value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3);
}

void styleAxis(QCPAxis& axis, const QFont& font) {
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelFont(font);
    axis.setTickLabelColor(Theme::muted);
    axis.setTickLabelPadding(3);
    axis.setLabelFont(font);
    axis.setLabelColor(Theme::muted);
    axis.setLabelPadding(2);
    axis.setPadding(0);
    axis.ticker()->setTickCount(3);
    axis.grid()->setPen(QPen(Theme::raised));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

QLabel* makeDeviceLabel(const Device& device) {
    const QString renderer = toQt(device.renderer);
    QLabel* label =
        device.software
            ? plainLabel(Timeline::tr("Software renderer, timed by the wall clock: %1").arg(renderer),
                         "caution")
            : plainLabel(renderer, "note");
    label->setObjectName("device");
    label->setWordWrap(true);
    label->setToolTip(plainTip(toQt(device.version), renderer));
    return label;
}

QTreeWidget* makeLegend() {
    auto* legend = new QTreeWidget;
    legend->setObjectName("legend");
    legend->setHeaderLabels({Timeline::tr("Stage, median ms"), Timeline::tr("GPU"), Timeline::tr("CPU")});
    legend->setRootIsDecorated(false);
    legend->setUniformRowHeights(true);
    legend->setSelectionMode(QAbstractItemView::NoSelection);
    legend->setFocusPolicy(Qt::NoFocus);
    legend->setIconSize({8, 8});
    legend->setMinimumHeight(60);
    legend->setFixedWidth(legendWidth);
    legend->header()->setStretchLastSection(false);
    legend->header()->setMinimumSectionSize(figureWidth);
    legend->header()->setSectionResizeMode(QHeaderView::Fixed);
    legend->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2}) {
        legend->header()->resizeSection(column, figureWidth);
        legend->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    return legend;
}

} // namespace

double Timeline::Lane::band(const StepTiming& step, size_t index) const {
    if (index < step.stages.size()) {
        return step.stages[index].*share;
    }
    double rest = step.*total;
    for (const StageTiming& stage : step.stages) {
        rest -= stage.*share;
    }
    return std::max(0.0, rest);
}

Timeline::Timeline(const Document& document, const Device& device)
    : m_document(document), m_plot(new QCustomPlot), m_legend(makeLegend()) {
    m_plot->setBackground(Theme::panel);
    m_plot->setMinimumSize(140, 80);
    m_plot->setNotAntialiasedElements(QCP::aeAll);
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setRowSpacing(0);
    m_lanes = {Lane{&StepTiming::gpuMs, &StageTiming::gpuMs, addArea(tr("GPU, ms"))},
               Lane{&StepTiming::cpuMs, &StageTiming::cpuMs, addArea(tr("CPU, ms"))}};
    m_lanes.front().area->axis(QCPAxis::atBottom)->setTickLabels(false);
    m_lanes.back().area->axis(QCPAxis::atBottom)->setLabel(tr("Step"));
    m_lanes.back().area->axis(QCPAxis::atLeft)->ticker()->setTickCount(2);
    m_plot->plotLayout()->setRowStretchFactors({2, 1});
    auto* margins = new QCPMarginGroup(m_plot);
    for (const Lane& lane : m_lanes) {
        lane.area->setMarginGroup(QCP::msLeft, margins);
    }

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 0, 2, 2);
    layout->setSpacing(2);
    layout->addWidget(makeDeviceLabel(device), 0, 0, 1, 2);
    layout->addWidget(m_plot, 1, 0);
    layout->addWidget(m_legend, 1, 1);
    layout->setColumnStretch(0, 1);

    // A software renderer shares its cores with the plot, which would then show mostly its own cost.
    m_redrawTimer.setInterval(device.software ? 1000 : 100);
    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.callOnTimeout(this, &Timeline::redraw);
}

QCPAxisRect* Timeline::addArea(const QString& label) {
    QFont small = font();
    small.setPixelSize(10);
    auto* area = new QCPAxisRect(m_plot);
    area->setBackground(Theme::well);
    area->setMinimumMargins({0, 5, 8, 5});
    area->setMinimumSize(40, 20);
    for (QCPAxis* axis : area->axes()) {
        styleAxis(*axis, small);
        axis->grid()->setLayer("grid");
    }
    area->axis(QCPAxis::atLeft)->setLabel(label);
    area->axis(QCPAxis::atBottom)->grid()->setVisible(false);
    area->axis(QCPAxis::atBottom)->setNumberFormat("f");
    area->axis(QCPAxis::atBottom)->setNumberPrecision(0);
    m_plot->plotLayout()->addElement(m_plot->plotLayout()->rowCount(), 0, area);
    return area;
}

void Timeline::add(const std::vector<StepTiming>& timings) {
    for (const StepTiming& timing : timings) {
        m_history.add(timing);
    }
    if (!m_redrawTimer.isActive()) {
        m_redrawTimer.start();
    }
}

void Timeline::clear() {
    m_history.clear();
    redraw();
}

void Timeline::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void Timeline::redraw() {
    if (!isVisible()) {
        return;
    }
    const QList<QColor> colors =
        m_history.steps().empty() ? QList<QColor>() : bandColors(m_history.steps().back().stages, m_document);
    m_plot->clearGraphs();
    for (const Lane& lane : m_lanes) {
        plot(lane, colors);
    }
    fillLegend(colors);
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void Timeline::plot(const Lane& lane, const QList<QColor>& colors) {
    const auto bands = static_cast<size_t>(colors.size());
    constexpr double leastSpan = 30;
    constexpr double headroom = 1.25;
    QCPAxis* x = lane.area->axis(QCPAxis::atBottom);
    QCPAxis* y = lane.area->axis(QCPAxis::atLeft);
    if (bands == 0) {
        x->setRange(0, leastSpan);
        y->setRange(0, 1);
        return;
    }

    // Each band is filled down to the axis and then covered by the one below it, which leaves no seams.
    std::vector<QVector<QCPGraphData>> tops(bands);
    for (const StepTiming& step : m_history.steps()) {
        double sum = 0;
        for (size_t index = 0; index < bands; ++index) {
            sum += lane.band(step, index);
            tops[index].append({static_cast<double>(step.step), sum});
        }
    }
    for (size_t index = bands; index-- > 0;) {
        QCPGraph* graph = m_plot->addGraph(x, y);
        graph->setPen(Qt::NoPen);
        graph->setBrush(colors[static_cast<qsizetype>(index)]);
        graph->data()->set(tops[index], true);
    }
    x->setRange(tops[0].front().key, std::max(tops[0].back().key, tops[0].front().key + leastSpan));
    // Not the maximum: the first step also compiles shaders, and would flatten all the others.
    y->setRange(0, headroom * m_history.quantile(0.9, CostHistory::capacity, std::mem_fn(lane.total)));
}

void Timeline::fillLegend(const QList<QColor>& colors) {
    const int rows = colors.isEmpty() ? 0 : static_cast<int>(colors.size()) + 1;
    if (m_legend->topLevelItemCount() != rows) {
        m_legend->clear();
        for (int row = 0; row < rows; ++row) {
            auto* item = new QTreeWidgetItem(m_legend);
            item->setSizeHint(0, {0, legendRowHeight});
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    // The total comes first, and then the bands in the order in which they run.
    for (int row = 0; row < rows; ++row) {
        QTreeWidgetItem& item = *m_legend->topLevelItem(row);
        const auto index = static_cast<size_t>(row - 1);
        const std::vector<StageTiming>& stages = m_history.steps().back().stages;
        if (row == 0) {
            item.setText(0, tr("Whole step"));
        } else if (index < stages.size()) {
            item.setText(0, translated(stages[index].name));
            item.setToolTip(0, plainTip(tr("Node: %1\nDispatches: %2")
                                            .arg(toQt(stages[index].node))
                                            .arg(stages[index].dispatches),
                                        item.text(0)));
        } else {
            item.setText(0, tr("other"));
            item.setToolTip(0, tr("Time that no stage accounts for"));
        }
        item.setData(0, Qt::DecorationRole, row == 0 ? QVariant() : colors[row - 1]);
        for (int column = 1; const Lane& lane : m_lanes) {
            const auto cost = [&](const StepTiming& step) {
                return row == 0 ? step.*lane.total : lane.band(step, index);
            };
            item.setForeground(column, row == 0 ? Theme::text : Theme::muted);
            item.setText(column++, milliseconds(m_history.quantile(0.5, legendSteps, cost)));
        }
    }
}

} // namespace seafire
