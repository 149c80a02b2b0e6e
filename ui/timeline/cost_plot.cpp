#include "ui/timeline/cost_plot.h"

#include "ui/timeline/plot_style.h"
#include "ui/wording.h"

#include <numeric>

namespace seafire {
namespace {

constexpr double usualLength = 240;
constexpr double leastLength = 16;
constexpr int leastBarWidth = 2;
constexpr int mostBars = 240;
constexpr double headroom = 1.3;
constexpr QColor residualColor = Theme::accent;
constexpr QColor courantColor{0xd9, 0x8c, 0xf0};

QCPAxis& xOf(const QCPAxisRect& area) {
    return *area.axis(QCPAxis::atBottom);
}

QCPAxis& yOf(const QCPAxisRect& area) {
    return *area.axis(QCPAxis::atLeft);
}

/// The pixels from the left edge of a span's first step to the right edge of its last.
std::pair<int, int> pixelsOf(const QCPAxisRect& area, StepSpan span) {
    const auto edge = [&](int64_t step) {
        const double x = xOf(area).coordToPixel(static_cast<double>(step) - 0.5);
        return qRound(std::clamp<double>(x, area.left() - 2, area.right() + 2));
    };
    return {edge(span.first), edge(span.last + 1)};
}

/// The last figure at or before a step, in two digits.
QString readingAt(const Series& series, size_t column, int64_t step) {
    const size_t after = series.rowFrom(step + 1);
    const float figure = after > 0 ? series.at(after - 1, column) : NAN;
    return std::isnan(figure) ? QString("–") : QString::number(figure, 'g', 2);
}

} // namespace

CostPlot::CostPlot(const CostLog& log) : m_log(log), m_plot(new QCustomPlot), m_length(usualLength) {
    setObjectName("costPlot");
    setMouseTracking(true);
    setStatusTip(
        tr("Click a bar to select its stage  ·  Drag to select steps  ·  Scroll to zoom  ·  Right-drag "
           "to pan  ·  Double-click to follow the latest"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setBackground(Theme::panel);
    m_plot->setNotAntialiasedElements(QCP::aeAll);
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setRowSpacing(0);

    const auto addLine = [this](QCPAxisRect& area, QCPAxis& y, const QColor& color) {
        QCPGraph* graph = m_plot->addGraph(&xOf(area), &y);
        graph->setPen(QPen(color, 0));
        return graph;
    };
    m_lanes = {Lane{CostLog::Gpu, &StepTiming::gpuMs, &StageTiming::gpuMs, addArea()},
               Lane{CostLog::Cpu, &StepTiming::cpuMs, &StageTiming::cpuMs, addArea()}};
    for (Lane& lane : m_lanes) {
        new PlotPainter(*lane.area, "main", [this, &lane](QPainter& painter) { paintBars(painter, lane); });
        new PlotPainter(*lane.area, "axes",
                        [this, &lane](QPainter& painter) { paintCaptions(painter, lane); });
        lane.timersOff = addLine(*lane.area, yOf(*lane.area), Theme::text);
        xOf(*lane.area).setTickLabels(false);
    }
    m_healthArea = addArea();
    QCPAxis& right = *m_healthArea->axis(QCPAxis::atRight);
    right.setVisible(true);
    right.setTickLabelColor(courantColor);
    yOf(*m_healthArea).setTickLabelColor(residualColor);
    m_residual = addLine(*m_healthArea, yOf(*m_healthArea), residualColor);
    m_courant = addLine(*m_healthArea, right, courantColor);
    new PlotPainter(*m_healthArea, "axes", [this](QPainter& painter) { paintHealth(painter); });

    m_plot->plotLayout()->setRowStretchFactors({4, 2, 2.6});
    auto* margins = new QCPMarginGroup(m_plot);
    for (QCPAxisRect* area : m_plot->axisRects()) {
        area->setMarginGroup(QCP::msLeft | QCP::msRight, margins);
    }
}

QCPAxisRect* CostPlot::addArea() {
    auto* area = new QCPAxisRect(m_plot);
    area->setBackground(Theme::well);
    area->setMinimumMargins({22, 3, 8, 3});
    area->setMinimumSize(60, 16);
    for (QCPAxis* axis : area->axes()) {
        styleAxis(*axis, Figures::smallFont(font()));
    }
    xOf(*area).grid()->setVisible(false);
    xOf(*area).setNumberFormat("f");
    xOf(*area).setNumberPrecision(0);
    m_plot->plotLayout()->addElement(m_plot->plotLayout()->rowCount(), 0, area);
    return area;
}

StepSpan CostPlot::view() const {
    const StepSpan all = m_log.extent().value_or(StepSpan{1, 1});
    const auto length = static_cast<int64_t>(m_length);
    const int64_t last = m_last ? std::min<int64_t>(std::llround(*m_last), all.last) : all.last;
    const int64_t first = std::max(all.first, last - length + 1);
    // A short log fills the plot.
    return {first, first + std::min(length, std::max(all.length(), static_cast<int64_t>(leastLength))) - 1};
}

void CostPlot::redraw(std::vector<StageLook> looks, double budgetMs) {
    constexpr int pixelsPerTick = 34;
    m_looks = std::move(looks);
    m_budgetMs = budgetMs;
    const StepSpan all = m_log.extent().value_or(StepSpan{0, -1});
    if (m_selection && (m_selection->first > all.last || m_selection->last < all.first)) {
        m_selection.reset();
    }
    if (m_picked && (*m_picked > all.last || *m_picked < all.first)) {
        m_picked.reset();
    }

    const StepSpan span = view();
    const int64_t bars = std::clamp(width() / leastBarWidth, 1, mostBars);
    const int64_t least = (span.length() + bars - 1) / bars;
    const int64_t unit = least > Series::blockSteps ? Series::blockSteps : 1;
    const int64_t group = (least + unit - 1) / unit * unit;
    for (QCPAxisRect* area : m_plot->axisRects()) {
        xOf(*area).setRange(static_cast<double>(span.first) - 0.5, static_cast<double>(span.last) + 0.5);
        xOf(*area).ticker()->setTickCount(std::clamp(width() / (3 * pixelsPerTick), 2, 8));
        for (QCPAxis* y : area->axes(QCPAxis::atLeft | QCPAxis::atRight)) {
            y->ticker()->setTickCount(std::clamp(area->height() / pixelsPerTick, 2, 5));
        }
    }
    for (Lane& lane : m_lanes) {
        fillLane(lane, span, group);
    }
    fillGraph(*m_residual, m_log.health(), CostLog::Residual, group);
    fillGraph(*m_courant, m_log.health(), CostLog::Courant, group);
    for (QCPGraph* graph : {m_residual, m_courant}) {
        bool found = false;
        const double most = graph->getValueRange(found).upper;
        graph->valueAxis()->setRange(0, found && most > 0 ? headroom * headroom * most : 1);
    }
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void CostPlot::fillLane(Lane& lane, StepSpan span, int64_t group) {
    // Stages may be timed on only one step in several, whose bar then covers the steps up to the next.
    constexpr int64_t widestGap = 4;
    lane.bars.clear();
    std::vector<double> heights;
    for (const size_t row : m_log.staged().peaks({span.first - widestGap, span.last}, group, lane.column)) {
        const int64_t first = m_log.staged().step(row) / group * group;
        if (!lane.bars.empty()) {
            StepSpan& before = lane.bars.back().span;
            before.last = std::min(before.last + widestGap, first - 1);
        }
        lane.bars.push_back({{first, first + group - 1}, m_log.timing(row)});
        if (const double ms = lane.bars.back().timing.*lane.whole; ms > 0) {
            heights.push_back(ms);
        }
    }
    fillGraph(*lane.timersOff, m_log.totals(), lane.column, group);

    // Not the maximum: the first step also compiles shaders, and would flatten all the others.
    const Percentiles typical = percentilesOf(heights);
    double top = heights.empty() ? m_budgetMs : std::min(typical.p95, 2 * typical.p75);
    if (constexpr double farthestBudget = 3;
        lane.column == CostLog::Gpu && m_budgetMs < farthestBudget * top) {
        top = std::max(top, m_budgetMs);
    }
    yOf(*lane.area).setRange(0, headroom * top);
}

void CostPlot::fillGraph(QCPGraph& graph, const Series& series, size_t column, int64_t group) const {
    QVector<QCPGraphData> points;
    for (const size_t row : series.peaks(view(), group, column)) {
        const float figure = series.at(row, column);
        points.append({static_cast<double>(series.step(row)), std::isfinite(figure) ? figure : qQNaN()});
    }
    graph.data()->set(points, true);
}

void CostPlot::paintBars(QPainter& painter, const Lane& lane) const {
    // A QPainter takes milliseconds over thousands of narrow boxes, so they are written into a picture.
    const QRect box = lane.area->rect();
    QImage picture(box.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    auto* const pixels = reinterpret_cast<QRgb*>(picture.bits());
    const double rowsPerMs = box.height() / yOf(*lane.area).range().upper;
    for (const Bar& bar : lane.bars) {
        const auto [from, to] = pixelsOf(*lane.area, bar.span);
        const ptrdiff_t left = std::max(from - box.left(), 0);
        const ptrdiff_t across = std::min(to - box.left(), box.width()) - left;
        if (std::isnan(bar.timing.*lane.whole) || across <= 0) {
            continue;
        }
        ptrdiff_t filled = 0;
        const auto fillTo = [&](double ms, QRgb color) {
            for (const double top = std::min<double>(ms * rowsPerMs, box.height());
                 static_cast<double>(filled) + 0.5 <= top; ++filled) {
                std::fill_n(pixels + (box.height() - 1 - filled) * box.width() + left, across, color);
            }
        };
        double sum = 0;
        for (size_t stage = 0; stage < m_looks.size(); ++stage) {
            sum += bar.timing.stages[stage].*lane.part;
            fillTo(sum, qPremultiply(m_looks[stage].fill.rgba()));
        }
        fillTo(bar.timing.*lane.whole, Theme::line.rgb());
    }
    painter.drawImage(box.topLeft(), picture);
}

void CostPlot::paintCaptions(QPainter& painter, const Lane& lane) const {
    const QRect box = lane.area->rect();
    const bool gpu = lane.column == CostLog::Gpu;
    paintSelection(painter, *lane.area);
    painter.setFont(Figures::smallFont(font()));
    if (gpu) {
        const bool above = m_budgetMs > yOf(*lane.area).range().upper;
        if (!above) {
            const int y = qRound(yOf(*lane.area).coordToPixel(m_budgetMs));
            painter.setPen(QPen(Theme::caution, 1, Qt::DashLine));
            painter.drawLine(box.left(), y, box.right(), y);
        }
        paintCaption(painter, box, Qt::AlignTop | Qt::AlignRight,
                     (above ? tr("budget %1 ↑") : tr("budget %1")).arg(m_budgetMs), Theme::caution);
    }
    paintCaption(painter, box, Qt::AlignTop | Qt::AlignLeft, gpu ? tr("GPU, ms") : tr("CPU, ms"),
                 Theme::muted);
    if (lane.bars.empty() && gpu) {
        paintCaption(painter, box, Qt::AlignCenter, tr("Play or step to measure"), Theme::muted);
    } else if (!lane.bars.empty() && std::isnan(lane.bars.back().timing.*lane.whole)) {
        paintCaption(painter, box, Qt::AlignCenter, Figures::ms(untimed), Theme::caution);
    }
}

void CostPlot::paintHealth(QPainter& painter) const {
    const int64_t step = m_picked.value_or(view().last);
    paintSelection(painter, *m_healthArea);
    painter.setFont(Figures::smallFont(font()));
    paintCaption(painter, m_healthArea->rect(), Qt::AlignTop | Qt::AlignLeft,
                 tr("residual %1").arg(readingAt(m_log.health(), CostLog::Residual, step)), residualColor);
    paintCaption(painter, m_healthArea->rect(), Qt::AlignTop | Qt::AlignRight,
                 tr("CFL %1").arg(readingAt(m_log.health(), CostLog::Courant, step)), courantColor);
}

void CostPlot::paintSelection(QPainter& painter, const QCPAxisRect& area) const {
    constexpr int veilAlpha = 150;
    if (m_selection) {
        const auto [left, right] = pixelsOf(area, *m_selection);
        QColor veil = Theme::abyss;
        veil.setAlpha(veilAlpha);
        painter.fillRect(QRect(QPoint(area.left() - 2, area.top()), QPoint(left, area.bottom())), veil);
        painter.fillRect(QRect(QPoint(right, area.top()), QPoint(area.right() + 2, area.bottom())), veil);
        painter.fillRect(left, area.top(), 1, area.height(), Theme::accent);
        painter.fillRect(right, area.top(), 1, area.height(), Theme::accent);
    }
    if (m_picked) {
        const auto [left, right] = pixelsOf(area, {*m_picked, *m_picked});
        painter.fillRect((left + right) / 2, area.top(), 1, area.height(), Theme::text);
    }
}

QPointF CostPlot::placeOf(int64_t step, double gpuMs) const {
    const QCPAxisRect& area = *m_lanes.front().area;
    return {xOf(area).coordToPixel(static_cast<double>(step)), yOf(area).coordToPixel(gpuMs)};
}

double CostPlot::stepAt(double x) const {
    return xOf(*m_healthArea)
        .pixelToCoord(std::clamp<double>(x, m_healthArea->left(), m_healthArea->right()));
}

CostPlot::Hit CostPlot::hitAt(QPointF position) const {
    const Lane& lane =
        m_lanes.back().area->rect().contains(position.toPoint()) ? m_lanes.back() : m_lanes.front();
    const int64_t step = std::llround(stepAt(position.x()));
    const auto bar = std::find_if(lane.bars.begin(), lane.bars.end(), [&](const Bar& candidate) {
        return candidate.span.first <= step && step <= candidate.span.last;
    });
    if (bar == lane.bars.end()) {
        return {};
    }
    double height = yOf(*lane.area).pixelToCoord(position.y());
    for (size_t stage = 0; height >= 0 && stage < m_looks.size(); ++stage) {
        height -= bar->timing.stages[stage].*lane.part;
        if (height < 0) {
            return {&*bar, static_cast<int>(stage)};
        }
    }
    return {&*bar};
}

QString CostPlot::tipFor(const Hit& hit) const {
    const StepTiming& step = hit.bar->timing;
    const auto costs = [](const QString& name, const auto& timed) {
        return tr("%1: GPU %2, CPU %3").arg(name, Figures::ms(timed.gpuMs), Figures::ms(timed.cpuMs));
    };
    QStringList lines;
    if (hit.stage) {
        lines += costs(m_looks[*hit.stage].name, step.stages[*hit.stage]);
    }
    lines += costs(tr("Whole step"), step);
    lines += tr("Residual %1, CFL %2")
                 .arg(readingAt(m_log.health(), CostLog::Residual, step.step),
                      readingAt(m_log.health(), CostLog::Courant, step.step));
    return plainTip(lines.join('\n'), tr("Step %1, in ms").arg(step.step));
}

void CostPlot::mousePressEvent(QMouseEvent* event) {
    m_pressedX = event->position().x();
    m_pressedStep = stepAt(m_pressedX);
    m_press = Press::Click;
}

void CostPlot::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->buttons() == Qt::NoButton) {
        const Hit hit = hitAt(event->position());
        QToolTip::showText(event->globalPosition().toPoint(), hit.bar != nullptr ? tipFor(hit) : QString(),
                           this);
        return;
    }
    if (m_press == Press::Click && std::abs(x - m_pressedX) >= QApplication::startDragDistance()) {
        m_press = Press::Drag;
    }
    if (m_press == Press::Drag && event->buttons().testFlag(Qt::LeftButton)) {
        m_selection = {std::llround(std::min(m_pressedStep, stepAt(x))),
                       std::llround(std::max(m_pressedStep, stepAt(x)))};
        m_picked.reset();
        emit changed();
    } else if (m_press == Press::Drag) {
        const auto length = static_cast<double>(view().length());
        setView(m_pressedStep + (m_healthArea->right() - x) / m_healthArea->width() * length, m_length);
    }
}

void CostPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_press, Press::None) != Press::Click || event->button() != Qt::LeftButton) {
        return;
    }
    const Hit hit = hitAt(event->position());
    m_selection.reset();
    m_picked = hit.bar != nullptr ? std::optional(hit.bar->timing.step) : std::nullopt;
    if (hit.stage) {
        emit stagePicked(*hit.stage);
    }
    emit changed();
}

void CostPlot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // So that the release that follows picks nothing.
    m_press = Press::None;
    followLatest();
}

void CostPlot::wheelEvent(QWheelEvent* event) {
    zoomAbout(stepAt(event->position().x()), std::pow(0.75, event->angleDelta().y() / 120.0));
}

void CostPlot::zoom(double factor) {
    const StepSpan about = m_selection.value_or(view());
    const bool following = !m_last && !m_selection;
    zoomAbout(static_cast<double>(following ? about.last : std::midpoint(about.first, about.last)), factor);
}

void CostPlot::zoomAbout(double step, double factor) {
    const StepSpan shown = view();
    const double length = std::max(static_cast<double>(shown.length()) * factor, leastLength);
    setView(step + (static_cast<double>(shown.last) - step) * length / static_cast<double>(shown.length()),
            length);
}

void CostPlot::setView(double last, double length) {
    const StepSpan all = m_log.extent().value_or(StepSpan{1, 1});
    m_length = length;
    m_last = last < static_cast<double>(all.last) - 0.5 && length < static_cast<double>(all.length())
                 ? std::optional(last)
                 : std::nullopt;
    emit changed();
}

void CostPlot::showAll() {
    constexpr double longerThanAnyLog = 1e12;
    setView(0, longerThanAnyLog);
}

void CostPlot::followLatest() {
    m_selection.reset();
    m_picked.reset();
    m_last.reset();
    m_length = usualLength;
    emit changed();
}

} // namespace seafire
