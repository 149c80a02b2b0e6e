#include "ui/inspector/probe_strip.h"

#include "ui/inspector/figures.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace seafire {
namespace {

constexpr int plotHeight = 30;
constexpr int margin = 8;

QString placeOf(const Analysis& analysis, glm::ivec2 cell) {
    const Reading& reading = *analysis.reading;
    const FieldFacts& facts = reading.facts;
    QStringList lines = {ProbeStrip::tr("Cell %1").arg(indicesOf(analysis, cell))};
    if (facts.extent.x > 0 && !facts.isVolume()) {
        const glm::vec2 metres = (glm::vec2(cell) + 0.5F) / glm::vec2(facts.cells) * facts.extent;
        lines += ProbeStrip::tr("Its centre is at %1, %2 m").arg(figure(metres.x), figure(metres.y));
    }
    if (facts.staggered) {
        const glm::vec2 x = reading.faces(cell, 0);
        const glm::vec2 y = reading.faces(cell, 1);
        lines += ProbeStrip::tr("X on its left and right face: %1, %2").arg(figure(x[0], 7), figure(x[1], 7));
        lines += ProbeStrip::tr("Y on its bottom and top face: %1, %2").arg(figure(y[0], 7), figure(y[1], 7));
    }
    return lines.join('\n');
}

} // namespace

ProbeStrip::ProbeStrip() : m_text(plainLabel()) {
    QFont small = font();
    small.setPixelSize(11);
    setFont(small);
    m_text->setFont(small);
    m_text->setObjectName("probeText");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, 3, margin, plotHeight + 4);
    layout->addWidget(m_text);
    hide();
}

void ProbeStrip::present(const SharedAnalysis& analysis, std::optional<QPointF> probe) {
    const auto cell =
        analysis && probe ? cellAt({probe->x(), probe->y()}, analysis->cells.size) : std::nullopt;
    setVisible(cell.has_value());
    if (!cell) {
        m_source.reset();
        return;
    }
    const Reading& reading = *analysis->reading;
    const Source source{reading.subject, reading.facts, analysis->component,
                        analysis->slice.value_or(VolumeSlice()).cellOf(*cell, reading.facts.volume())};
    if (std::exchange(m_source, source) != source) {
        m_history.clear();
    }
    m_history.add(reading.step, valueOf(analysis->cells, *cell, analysis->component));
    const int digits = reading.facts.channels > 2 ? 5 : 7;
    m_text->setText(tr("(%1)  %2").arg(indicesOf(*analysis, *cell), valuesAt(*analysis, *cell, digits)));
    setToolTip(plainTip(placeOf(*analysis, *cell)));
    update();
}

void ProbeStrip::paintEvent(QPaintEvent* /*event*/) {
    const std::map<int64_t, float>& values = m_history.values();
    if (values.empty()) {
        return;
    }
    ValueRange range{HUGE_VAL, -HUGE_VAL};
    for (const auto& [step, value] : values) {
        if (std::isfinite(value)) {
            range = {std::min<double>(range.low, value), std::max<double>(range.high, value)};
        }
    }
    constexpr int labelWidth = 58;
    const QRectF whole(margin, height() - plotHeight - 2, width() - 2 * margin, plotHeight);
    const QRectF plot = whole.adjusted(4, 4, -labelWidth, -4);
    const int64_t first = values.begin()->first;
    const int64_t last = values.rbegin()->first;

    QPainter painter(this);
    painter.fillRect(whole, Theme::well);
    painter.setPen(Theme::faint);
    if (first == last) {
        painter.drawText(whole.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                         tr("Step or play to plot its history"));
        return;
    }
    painter.drawText(whole.adjusted(4, 0, 0, 0), Qt::AlignTop, tr("steps %1 to %2").arg(first).arg(last));
    painter.setPen(Theme::muted);
    if (range.low < range.high) {
        painter.drawText(whole.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignTop, figure(range.high, 3));
        painter.drawText(whole.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignBottom, figure(range.low, 3));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath curve;
    bool joined = false;
    for (const auto& [step, value] : values) {
        const double along = static_cast<double>(step - first) / static_cast<double>(last - first);
        const double x = plot.left() + along * plot.width();
        if (std::isfinite(value)) {
            const QPointF point(x, plot.bottom() -
                                       (range.low < range.high ? range.place(value) : 0) * plot.height());
            joined ? curve.lineTo(point) : curve.moveTo(point);
        } else {
            painter.fillRect(QRectF(x - 1, whole.top(), 2, whole.height()), toQt(nanColor));
        }
        joined = std::isfinite(value);
    }
    painter.strokePath(curve, QPen(Theme::accent, 1.3));
    if (joined) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::accent);
        painter.drawEllipse(curve.currentPosition(), 2.2, 2.2);
    }
}

} // namespace seafire
