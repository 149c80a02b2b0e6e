#include "ui/timeline/stage_table.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QHeaderView>
#include <QPainter>
#include <QStaticText>
#include <QStyledItemDelegate>

#include <array>
#include <cmath>

namespace seafire {
namespace {

constexpr int rowPixels = 15;
constexpr int leastNameWidth = 96;

/// Of a figure that each step gives.
template <typename Figure>
Percentiles over(const std::vector<StepTiming>& steps, const Figure& figure) {
    std::vector<double> samples(steps.size());
    std::transform(steps.begin(), steps.end(), samples.begin(), figure);
    return percentilesOf(std::move(samples));
}

Percentiles sumOf(const ProfileRun& run, const std::vector<size_t>& stages, double StageTiming::*cost) {
    return over(run.steps, [&](const StepTiming& step) {
        double sum = 0;
        for (const size_t stage : stages) {
            sum += step.stages[stage].*cost;
        }
        return sum;
    });
}

Percentiles restOf(const ProfileRun& run, double StepTiming::*whole, double StageTiming::*part) {
    return over(run.steps, [&](const StepTiming& step) {
        double rest = step.*whole;
        for (const StageTiming& stage : step.stages) {
            rest -= stage.*part;
        }
        return rest < 0 ? 0 : rest;
    });
}

/// Paints a figure against the right edge of its cell. The style would lay out each text three times.
class FigureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr int margin = 3;
        constexpr int mostTexts = 4096;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect,
                          selected ? Theme::selection : index.data(Qt::BackgroundRole).value<QBrush>());
        if (m_texts.size() > mostTexts) {
            m_texts.clear();
        }
        const QString figure = index.data().toString();
        QStaticText& text = m_texts[figure];
        if (text.text() != figure) {
            text.setTextFormat(Qt::PlainText);
            text.setText(figure);
            text.prepare({}, option.font);
        }
        const QVariant ink = index.data(Qt::ForegroundRole);
        painter->setPen(selected || ink.isNull() ? Theme::text : ink.value<QBrush>().color());
        painter->setFont(option.font);
        const QSize room = option.rect.size() - text.size().toSize();
        painter->drawStaticText(option.rect.topLeft() + QPoint(room.width() - margin, room.height() / 2),
                                text);
    }

    void forget() { m_texts.clear(); }

private:
    mutable QHash<QString, QStaticText> m_texts;
};

} // namespace

class StageTable::Row : public QTreeWidgetItem {
public:
    explicit Row(int place) : m_keys{static_cast<double>(place)} { setSizeHint(Name, QSize(0, rowPixels)); }

    bool operator<(const QTreeWidgetItem& other) const override {
        const auto& that = static_cast<const Row&>(other);
        const bool rising = treeWidget()->header()->sortIndicatorOrder() == Qt::AscendingOrder;
        if (parent() == nullptr) {
            return rising ? m_keys[Name] < that.m_keys[Name] : m_keys[Name] > that.m_keys[Name];
        }
        const int column = treeWidget()->sortColumn();
        return m_keys.at(column) < that.m_keys.at(column);
    }

    /// Into the three columns from `first`.
    void setCost(Column first, const Percentiles& cost) {
        for (int column = first; const double ms : {cost.median, cost.p95, cost.p99}) {
            set(column++, std::isnan(ms) ? -1 : ms, Figures::ms(ms));
        }
    }

    void setFacts(const StageFacts& facts) {
        set(Dispatches, facts.dispatches, QString::number(facts.dispatches));
        for (const auto& [column, bytes] :
             {std::pair(Moved, facts.bytesMoved), {Memory, facts.memoryBytes}}) {
            set(column, static_cast<double>(bytes), bytes > 0 ? Figures::bytes(bytes) : QString());
        }
    }

    void setLook(const StageLook& look) {
        setData(Name, Qt::DecorationRole, Theme::swatch(look.color));
        for (int column = Name; column < ColumnCount; ++column) {
            setForeground(column, look.ofSelectedNode || look.selected ? Theme::text : Theme::muted);
            setBackground(column, look.ofSelectedNode ? QBrush(Theme::selection.darker(150)) : QBrush());
        }
    }

    std::optional<int> stage;

private:
    void set(int column, double key, const QString& text) {
        m_keys.at(column) = key;
        setText(column, text);
    }

    std::array<double, ColumnCount> m_keys; ///< That of the name is the order in which rows run.
};

StageTable::StageTable() {
    setObjectName("legend");
    setAccessibleName(tr("Stages"));
    setHeaderLabels({tr("Stage, ms"), tr("GPU"), tr("p95"), tr("p99"), tr("CPU"), tr("p95"), tr("p99"),
                     tr("Disp."), tr("Moved"), tr("Memory")});
    const QStringList help = {tr("Sorts the stages in the order in which they run"),
                              tr("Median GPU time"),
                              tr("95th percentile of GPU time"),
                              tr("99th percentile of GPU time"),
                              tr("Median CPU time"),
                              tr("95th percentile of CPU time"),
                              tr("99th percentile of CPU time"),
                              tr("Dispatches in a step"),
                              tr("Bytes moved in a step, if each dispatch reads and writes each field once"),
                              tr("Memory of the fields that it touches, which other stages may share")};
    for (int column = Name; column < ColumnCount; ++column) {
        headerItem()->setToolTip(column, help[column]);
        headerItem()->setTextAlignment(column,
                                       (column == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        // The dearest first, at the first click.
        headerItem()->setData(column, Qt::InitialSortOrderRole,
                              column == Name ? Qt::AscendingOrder : Qt::DescendingOrder);
    }
    auto* figures = new FigureDelegate(this);
    connect(model(), &QAbstractItemModel::modelReset, figures, &FigureDelegate::forget);
    for (int column = Gpu; column < ColumnCount; ++column) {
        setItemDelegateForColumn(column, figures);
    }
    setRootIsDecorated(false);
    setIndentation(6);
    setUniformRowHeights(true);
    setIconSize({8, 8});
    setMinimumHeight(60);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionsClickable(true);
    header()->setSortIndicator(Name, Qt::AscendingOrder);

    // Colour marks the sorted column, since an arrow would not fit beside its title.
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this](int sorted, Qt::SortOrder order) {
        sortItems(sorted, order);
        for (int column = Gpu; column < ColumnCount; ++column) {
            headerItem()->setForeground(column, column == sorted ? Theme::accent : Theme::muted);
        }
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        for (QTreeWidgetItem* item : selectedItems()) {
            if (const std::optional<int> stage = static_cast<Row*>(item)->stage) {
                emit stagePicked(*stage);
            }
        }
    });
}

StageTable::Row& StageTable::row(const QString& key, const QString& name, Row* parent) {
    Row*& found = m_rows[key];
    if (found == nullptr) {
        found = new Row(static_cast<int>(m_rows.size()));
        found->setText(Name, name);
        (parent != nullptr ? parent : invisibleRootItem())->addChild(found);
        found->setExpanded(true);
    }
    return *found;
}

void StageTable::showCosts(const CostLog& log, StepSpan span, const std::vector<StageLook>& looks) {
    const QSignalBlocker quiet(this);
    const ProfileRun run = log.run(span, mostSteps);
    QStringList layout = {QString::number(run.steps.empty()), QString::number(run.totals.empty())};
    for (const StageFacts& stage : run.stages) {
        layout << toQt(stage.name) << toQt(stage.node);
    }
    if (std::exchange(m_layout, layout) != layout) {
        clear();
        m_rows.clear();
    }
    if (run.steps.empty()) {
        return;
    }

    StageFacts all{.dispatches = run.dispatches(), .memoryBytes = run.memoryBytes};
    for (const StageFacts& stage : run.stages) {
        all.bytesMoved += stage.bytesMoved;
    }
    Row& whole = row("whole", tr("Whole step"));
    const Percentiles gpu = over(run.steps, std::mem_fn(&StepTiming::gpuMs));
    whole.setCost(Gpu, gpu);
    whole.setCost(Cpu, over(run.steps, std::mem_fn(&StepTiming::cpuMs)));
    whole.setFacts(all);
    whole.setToolTip(Name, tr("With stage timers on"));
    if (!run.totals.empty()) {
        Row& bare = row("bare", tr("Stage timers off"));
        bare.setCost(Gpu, run.whole(&StepTiming::gpuMs));
        bare.setCost(Cpu, run.whole(&StepTiming::cpuMs));
        bare.setToolTip(Name, tr("The whole step as it would ship, and the white line in the plot"));
    }
    showGroup(run, "detection", tr("Detection"), looks);
    showGroup(run, "tracking", tr("Tracking"), looks);
    showGroup(run, "solver", tr("Solver"), looks);
    Row& rest = row("rest", tr("Unaccounted"));
    rest.setCost(Gpu, restOf(run, &StepTiming::gpuMs, &StageTiming::gpuMs));
    rest.setCost(Cpu, restOf(run, &StepTiming::cpuMs, &StageTiming::cpuMs));
    rest.setToolTip(Name, tr("Time in a step that no stage accounts for"));
    showBeyondSteps(log, span);

    sortItems(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    if (std::exchange(m_untimed, std::isnan(gpu.median)) != std::isnan(gpu.median)) {
        fitColumns();
    }
}

void StageTable::showGroup(const ProfileRun& run, const std::string& subsystem, const QString& name,
                           const std::vector<StageLook>& looks) {
    std::vector<size_t> members;
    StageFacts all;
    for (size_t index = 0; index < run.stages.size(); ++index) {
        if (run.stages[index].subsystem == subsystem) {
            members.push_back(index);
            all.dispatches += run.stages[index].dispatches;
            all.bytesMoved += run.stages[index].bytesMoved;
        }
    }
    if (members.empty()) {
        return;
    }
    Row& group = row(toQt(subsystem), name);
    group.setCost(Gpu, sumOf(run, members, &StageTiming::gpuMs));
    group.setCost(Cpu, sumOf(run, members, &StageTiming::cpuMs));
    group.setFacts(all);
    for (const size_t index : members) {
        const StageFacts& facts = run.stages[index];
        if (facts.name == detectionStage) {
            // Its group says it all, and it has neither a node nor a field to select.
            continue;
        }
        Row& stage = row(QString::number(index), looks[index].name, &group);
        stage.stage = static_cast<int>(index);
        stage.setCost(Gpu, run.stageCost(index, &StageTiming::gpuMs));
        stage.setCost(Cpu, run.stageCost(index, &StageTiming::cpuMs));
        stage.setFacts(facts);
        stage.setLook(looks[index]);
        stage.setToolTip(
            Name, plainTip(tr("Nodes: %1\nWrites: %2").arg(toQt(join(facts.nodes)), toQt(join(facts.writes))),
                           looks[index].name));
        if (stage.isSelected() != looks[index].selected) {
            stage.setSelected(looks[index].selected);
            if (looks[index].selected) {
                setCurrentItem(&stage);
            }
        }
    }
}

void StageTable::showBeyondSteps(const CostLog& log, StepSpan span) {
    const auto fill = [&](Row& target, Column first, const Series& series, size_t column) {
        target.setCost(first, percentilesOf(series, column, span, mostSteps));
        target.setHidden(series.sample(span, 1).empty());
    };
    Row& landscape = row("landscape", m_sceneName);
    landscape.setText(Name, m_sceneName);
    landscape.setToolTip(Name, tr("Drawing one picture of the scene, which is no part of a step"));
    fill(landscape, Gpu, log.pictures(), CostLog::LandscapeGpu);
    fill(landscape, Cpu, log.pictures(), CostLog::LandscapeCpu);
    Row& panels = row("panels", tr("Editor: buffers"));
    panels.setToolTip(Name, tr("Drawing the buffer viewports and thumbnails, for each picture"));
    fill(panels, Gpu, log.pictures(), CostLog::PanelsGpu);
    fill(panels, Cpu, log.pictures(), CostLog::PanelsCpu);
    Row& window = row("window", tr("Editor: window"));
    window.setToolTip(Name,
                      tr("The processor time of the window's own thread, from one picture to the next"));
    fill(window, Cpu, log.interface(), 0);
}

void StageTable::setBrief(bool brief) {
    m_brief = brief;
    fitColumns();
}

void StageTable::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void StageTable::fitColumns() {
    constexpr int padding = 7;
    constexpr int widthForAll = 520;
    constexpr int widthForCpu = 210;
    int used = 0;
    for (int column = Gpu; column < ColumnCount; ++column) {
        const bool tail = column == Cpu95 || column == Cpu99;
        const bool median = column == Gpu || (column == Cpu && width() >= widthForCpu);
        const bool hidden = m_brief ? !median : tail && width() < widthForAll;
        const QString widest = column == Dispatches        ? QString("8888")
                               : column >= Moved           ? Figures::bytes(888'000'000)
                               : column < Cpu && m_untimed ? Figures::ms(untimed)
                                                           : Figures::ms(0);
        const int room = padding + std::max(fontMetrics().horizontalAdvance(widest),
                                            fontMetrics().horizontalAdvance(headerItem()->text(column)));
        setColumnHidden(column, hidden);
        setColumnWidth(column, room);
        used += hidden ? 0 : room;
    }
    setColumnWidth(Name, std::max(viewport()->width() - used, m_brief ? leastNameWidth / 2 : leastNameWidth));
}

} // namespace seafire
