#pragma once

#include <QRectF>
#include <QVariantAnimation>

#include <cmath>
#include <functional>

namespace seafire {

/// Maps "points", in the canvas units of Node::position, to "positions" in pixels.
struct Lens {
    double zoom = 1;
    QPointF origin;

    [[nodiscard]] QPointF toPoint(QPointF position) const { return (position - origin) / zoom; }
    [[nodiscard]] QPointF toPosition(QPointF point) const { return point * zoom + origin; }
    [[nodiscard]] QRectF toPoints(const QRectF& box) const {
        return {toPoint(box.topLeft()), box.size() / zoom};
    }
    [[nodiscard]] QRectF toPositions(const QRectF& box) const {
        return {toPosition(box.topLeft()), box.size() * zoom};
    }

    /// Shows all of `subject` in the middle of `room`, at no more than its natural size.
    static Lens fitting(const QRectF& subject, const QRectF& room, double leastZoom) {
        const double fit = subject.isEmpty()
                               ? 1
                               : std::min(room.width() / subject.width(), room.height() / subject.height());
        const double zoom = std::clamp(fit, leastZoom, 1.0);
        return {zoom, (room.center() - subject.center() * zoom).toPoint()};
    }
};

/// The view of the canvas, which jumps or glides to where it is sent.
class Camera {
public:
    static constexpr double leastZoom = 0.04;
    static constexpr double mostZoom = 2.5;

    explicit Camera(std::function<void()> moved) : m_moved(std::move(moved)) {
        constexpr int glideMs = 160;
        m_glide.setDuration(glideMs);
        m_glide.setEasingCurve(QEasingCurve::OutCubic);
        m_glide.setStartValue(0.0);
        m_glide.setEndValue(1.0);
        // With both blended alike, the point that two lenses agree on stays still all the way.
        QObject::connect(&m_glide, &QVariantAnimation::valueChanged, [this](const QVariant& progress) {
            const double t = progress.toDouble();
            m_lens = {std::lerp(m_start.zoom, m_goal.zoom, t), m_start.origin * (1 - t) + m_goal.origin * t};
            m_moved();
        });
    }

    [[nodiscard]] const Lens& lens() const { return m_lens; }
    /// Where it will come to rest.
    [[nodiscard]] const Lens& goal() const { return m_goal; }
    [[nodiscard]] bool gliding() const { return m_glide.state() == QAbstractAnimation::Running; }

    void jump(Lens lens) {
        m_glide.stop();
        m_lens = m_goal = lens;
        m_moved();
    }

    void glide(Lens lens) {
        m_glide.stop();
        m_start = m_lens;
        m_goal = lens;
        m_glide.start();
    }

    /// Holds the point at a position still. Turns of the wheel during a glide add up.
    void zoomBy(double factor, QPointF position) {
        const double zoom = std::clamp(m_goal.zoom * factor, leastZoom, mostZoom);
        glide({zoom, position - m_lens.toPoint(position) * zoom});
    }

private:
    std::function<void()> m_moved;
    Lens m_lens;
    Lens m_start;
    Lens m_goal;
    QVariantAnimation m_glide;
};

} // namespace seafire
