#include "ui/timeline/step_lanes.h"

#include "core/round_step.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace seafire {
namespace {

constexpr double gutter = 30;
constexpr double lineHeight = 17;
constexpr double gap = 4;

std::pair<double, double> timesOf(const Slice& slice, StepLanes::Lane lane) {
    return lane == StepLanes::Cpu ? std::pair(slice.cpuStartMs, slice.cpuEndMs)
                                  : std::pair(slice.gpuStartMs, slice.gpuEndMs);
}

} // namespace

StepLanes::StepLanes() {
    setObjectName("lanes");
    setMinimumSize(140, 96);
    setMouseTracking(true);
    setStatusTip(tr(
        "Click a slice to select its stage  ·  Scroll to zoom  ·  Drag to pan  ·  Double-click to see all"));
}

void StepLanes::showStep(std::optional<StepTiming> step, std::vector<StageLook> looks) {
    constexpr double shortestMs = 1e-3;
    m_step = std::move(step);
    m_looks = std::move(looks);
    if (m_step) {
        m_lengthMs = std::max(m_step->cpuMs, shortestMs);
        for (const Slice& slice : m_step->slices) {
            m_lengthMs = std::fmax(m_lengthMs, std::fmax(slice.cpuEndMs, slice.gpuEndMs));
        }
    }
    update();
}

QRectF StepLanes::laneBox(Lane lane) const {
    const double each = (height() - 2 * lineHeight - gap) / 2;
    return {gutter, lineHeight + (lane == Gpu ? each + gap : 0), width() - gutter - gap, each};
}

double StepLanes::xOf(double ms) const {
    return gutter + (ms / m_lengthMs - m_start) / m_share * laneBox(Cpu).width();
}

QRectF StepLanes::boxOf(const Slice& slice, Lane lane) const {
    const auto [from, to] = timesOf(slice, lane);
    const QRectF room = laneBox(lane);
    return std::isnan(from + to)
               ? QRectF()
               : room & QRectF(xOf(from), room.top(), std::max(xOf(to) - xOf(from), 1.0), room.height());
}

void StepLanes::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(Figures::smallFont(font()));
    painter.setPen(Theme::muted);
    if (!m_step) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Play or step to see a step here"));
        return;
    }
    painter.drawText(QRectF(gutter, 0, width() - gutter, lineHeight), Qt::AlignVCenter,
                     tr("Step %1  ·  CPU %2  ·  GPU %3  ·  in ms")
                         .arg(m_step->step)
                         .arg(Figures::ms(m_step->cpuMs), Figures::ms(m_step->gpuMs)));
    paintRuler(painter);
    paintLane(painter, *m_step, Cpu);
    paintLane(painter, *m_step, Gpu);
}

void StepLanes::paintRuler(QPainter& painter) const {
    constexpr double tickRoom = 48;
    const QRectF lane = laneBox(Gpu);
    const double tickMs = roundStep(m_lengthMs * m_share * tickRoom / lane.width());
    for (auto tick = static_cast<int64_t>(std::ceil(m_start * m_lengthMs / tickMs));; ++tick) {
        const double ms = static_cast<double>(tick) * tickMs;
        if (xOf(ms) > lane.right() - tickRoom / 2) {
            return;
        }
        painter.fillRect(QRectF(xOf(ms), lane.bottom(), 1, lineHeight - gap), Theme::line);
        painter.drawText(QRectF(xOf(ms) + 3, lane.bottom(), tickRoom, lineHeight), Qt::AlignVCenter,
                         QString::number(ms));
    }
}

void StepLanes::paintLane(QPainter& painter, const StepTiming& step, Lane lane) const {
    const QRectF room = laneBox(lane);
    painter.fillRect(room, Theme::well);
    painter.setPen(Theme::muted);
    painter.drawText(QRectF(0, room.top(), gutter, room.height()), Qt::AlignVCenter,
                     lane == Cpu ? tr("CPU") : tr("GPU"));
    if (lane == Gpu && std::isnan(step.gpuMs)) {
        painter.drawText(room, Qt::AlignCenter, Figures::ms(untimed));
    }
    const QFontMetricsF metrics(painter.font());
    for (const Slice& slice : step.slices) {
        const QRectF box = boxOf(slice, lane);
        const StageLook& look = m_looks[slice.stage];
        painter.fillRect(box.adjusted(0, 0, box.width() > 3 ? -1 : 0, 0), look.fill);
        if (box.width() < metrics.height()) {
            continue;
        }
        // A name that is too long for a tall slice stands upright in it.
        const bool upright =
            metrics.horizontalAdvance(look.name) + gap > box.width() && box.height() > box.width();
        const QSizeF size = upright ? box.size().transposed() : box.size();
        painter.save();
        painter.translate(box.center());
        painter.rotate(upright ? -90 : 0);
        painter.setPen(qGray(look.fill.rgb()) > 125 ? Theme::abyss : Theme::text);
        painter.drawText(QRectF(QPointF(-size.width(), -size.height()) / 2, size), Qt::AlignCenter,
                         metrics.elidedText(look.name, Qt::ElideRight, size.width() - gap + 1));
        painter.restore();
    }
}

std::optional<StepLanes::Hit> StepLanes::hitAt(QPointF position) const {
    if (m_step) {
        for (const Slice& slice : m_step->slices) {
            for (const Lane lane : {Cpu, Gpu}) {
                if (boxOf(slice, lane).contains(position)) {
                    return Hit{slice, lane};
                }
            }
        }
    }
    return std::nullopt;
}

void StepLanes::mousePressEvent(QMouseEvent* event) {
    m_lastX = event->position().x();
    if (const std::optional<Hit> hit = hitAt(event->position()); hit && event->button() == Qt::LeftButton) {
        emit stagePicked(hit->slice.stage);
    }
}

void StepLanes::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->buttons() != Qt::NoButton) {
        setView(m_start - (x - std::exchange(m_lastX, x)) / laneBox(Cpu).width() * m_share, m_share);
    } else if (const std::optional<Hit> hit = hitAt(event->position())) {
        const auto [from, to] = timesOf(hit->slice, hit->lane);
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainTip(tr("%1 ms, from %2 ms").arg(Figures::ms(to - from), Figures::ms(from)),
                                    m_looks[hit->slice.stage].name),
                           this);
    } else {
        QToolTip::hideText();
    }
}

void StepLanes::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setView(0, 1);
}

void StepLanes::wheelEvent(QWheelEvent* event) {
    constexpr double closest = 1e-3;
    const double share = std::clamp(m_share * std::pow(0.8, event->angleDelta().y() / 120.0), closest, 1.0);
    setView(m_start + (event->position().x() - gutter) / laneBox(Cpu).width() * (m_share - share), share);
}

void StepLanes::setView(double start, double share) {
    m_share = share;
    m_start = std::clamp(start, 0.0, 1 - share);
    update();
}

} // namespace seafire
