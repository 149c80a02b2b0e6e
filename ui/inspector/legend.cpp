#include "ui/inspector/legend.h"

#include "ui/inspector/figures.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace seafire {
namespace {

constexpr int textHeight = 15;
constexpr int histogramHeight = 24;
constexpr int barHeight = 7;
constexpr int margin = 8;

} // namespace

Legend::Legend() {
    setFixedHeight(2 * textHeight + histogramHeight + barHeight + 4);
    setMouseTracking(true);
    setStatusTip(
        tr("How many cells have each value, on a logarithmic scale  ·  Drag along it to fix the range"));
    QFont small = font();
    small.setPixelSize(11);
    setFont(small);
}

void Legend::setAnalysis(SharedAnalysis analysis) {
    m_analysis = std::move(analysis);
    update();
}

QRect Legend::barRect() const {
    const QString unit = m_analysis ? toQt(m_analysis->reading->facts.unit) : QString();
    const int unitWidth = unit.isEmpty() ? 0 : fontMetrics().horizontalAdvance(unit) + margin;
    return {margin, textHeight + histogramHeight + 2, width() - 2 * margin - unitWidth, barHeight};
}

double Legend::placeAt(double x) const {
    return std::clamp((x - barRect().left()) / barRect().width(), 0.0, 1.0);
}

void Legend::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_pressedX = event->position().x();
    }
}

void Legend::mouseMoveEvent(QMouseEvent* event) {
    m_hoverX = event->position().x();
    update();
}

void Legend::mouseReleaseEvent(QMouseEvent* event) {
    const double to = event->position().x();
    const double from = std::exchange(m_pressedX, std::nullopt).value_or(to);
    update();
    if (m_analysis && std::abs(to - from) >= QApplication::startDragDistance()) {
        const auto valueAt = [this](double x) {
            return std::lerp(m_analysis->range.low, m_analysis->range.high, placeAt(x));
        };
        emit rangeChosen({valueAt(std::min(from, to)), valueAt(std::max(from, to))});
    }
}

void Legend::leaveEvent(QEvent* /*event*/) {
    m_hoverX.reset();
    update();
}

QString Legend::summary() const {
    const Statistics& statistics = m_analysis->statistics;
    if (!m_hoverX) {
        const QString brief =
            tr("min %1   max %2   mean %3")
                .arg(figure(statistics.min, 3), figure(statistics.max, 3), figure(statistics.mean, 3));
        const QString full = tr("%1   RMS %2").arg(brief, figure(statistics.rms, 3));
        return fontMetrics().horizontalAdvance(full) <= width() - 2 * margin ? full : brief;
    }
    const Histogram& histogram = m_analysis->histogram;
    const auto count = static_cast<double>(histogram.bins.size());
    const double bin = std::min(std::floor(placeAt(*m_hoverX) * count), count - 1);
    const auto edge = [&](double index) {
        return figure(std::lerp(m_analysis->range.low, m_analysis->range.high, index / count), 3);
    };
    const QString inBin = tr("%1 to %2: %3")
                              .arg(edge(bin), edge(bin + 1) + unitSuffix(m_analysis->reading->facts))
                              .arg(histogram.bins.at(static_cast<size_t>(bin)));
    return histogram.below + histogram.above == 0
               ? inBin
               : tr("%1   below %2   above %3").arg(inBin).arg(histogram.below).arg(histogram.above);
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    if (!m_analysis) {
        return;
    }
    QPainter painter(this);
    const QRect line(margin, 1, width() - 2 * margin, textHeight);
    painter.setPen(m_hoverX ? Theme::text : Theme::muted);
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(summary(), Qt::ElideRight, line.width()));

    const QRectF area(barRect().left(), textHeight + 2, barRect().width(), histogramHeight - 1);
    painter.fillRect(area, Theme::well);
    if (m_pressedX && m_hoverX) {
        painter.fillRect(QRectF(QPointF(*m_pressedX, 0), QPointF(*m_hoverX, height())).normalized() & area,
                         Theme::selection);
    }
    paintHistogram(painter, area);
    paintScale(painter);
}

/// Logarithmic, since most of a field is usually at rest. What lies outside the range stands beside it.
void Legend::paintHistogram(QPainter& painter, const QRectF& area) const {
    constexpr double outsideWidth = 3;
    const Histogram& histogram = m_analysis->histogram;
    const int tallest = std::max({1, histogram.below, histogram.above,
                                  *std::max_element(histogram.bins.begin(), histogram.bins.end())});
    const auto paintColumn = [&](double left, double width, int count, const QColor& color) {
        const double tall = std::ceil(area.height() * std::log1p(count) / std::log1p(tallest));
        painter.fillRect(QRectF(left, area.bottom() - tall, width, tall), color);
    };
    const double binWidth = area.width() / static_cast<double>(histogram.bins.size());
    for (int bin = 0; const int count : histogram.bins) {
        paintColumn(area.left() + bin++ * binWidth, binWidth, count, Theme::faint);
    }
    paintColumn(area.left() - outsideWidth - 1, outsideWidth, histogram.below, Theme::caution);
    paintColumn(area.right() + 1, outsideWidth, histogram.above, Theme::caution);
}

void Legend::paintScale(QPainter& painter) const {
    constexpr int pixelsPerTick = 34;
    const QRect bar = barRect();
    const ColorTable& table = tableOf(m_analysis->map);
    for (int x = 0; x < bar.width(); ++x) {
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(),
                         toQt(lookUp(table, (x + 0.5) / bar.width())));
    }
    painter.setPen(Theme::text);
    painter.drawText(QRect(0, bar.center().y() - textHeight / 2, width() - margin, textHeight),
                     Qt::AlignRight | Qt::AlignVCenter, toQt(m_analysis->reading->facts.unit));

    painter.setPen(Theme::muted);
    int free = 0;
    for (const double tick : ticksWithin(m_analysis->range, bar.width() / pixelsPerTick + 1)) {
        const int x = bar.left() + static_cast<int>(m_analysis->range.place(tick) * (bar.width() - 1));
        const QString label = figure(tick, 6);
        const int labelWidth = fontMetrics().horizontalAdvance(label);
        const int left = std::max(2, std::min(x - labelWidth / 2, width() - labelWidth - 2));
        painter.drawLine(x, bar.bottom() + 1, x, bar.bottom() + 2);
        if (left >= free) {
            painter.drawText(QRect(left, bar.bottom() + 3, labelWidth + 2, textHeight), Qt::AlignVCenter,
                             label);
            free = left + labelWidth + margin;
        }
    }
}

} // namespace seafire
