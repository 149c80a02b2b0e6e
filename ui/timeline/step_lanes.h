#pragma once

#include "core/profile/timing.h"
#include "ui/timeline/figures.h"

#include <QWidget>

#include <optional>

namespace seafire {

/// One step on one clock: when the CPU submitted each stage, and when the GPU ran it.
class StepLanes : public QWidget {
    Q_OBJECT

public:
    enum Lane { Cpu, Gpu };

    StepLanes();

    void showStep(std::optional<StepTiming> step, std::vector<StageLook> looks);
    [[nodiscard]] const std::optional<StepTiming>& step() const { return m_step; }
    /// Empty for a slice that could not be timed.
    [[nodiscard]] QRectF boxOf(const Slice& slice, Lane lane) const;

signals:
    void stagePicked(int stage);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Hit {
        Slice slice;
        Lane lane = Cpu;
    };

    [[nodiscard]] QRectF laneBox(Lane lane) const;
    [[nodiscard]] double xOf(double ms) const;
    [[nodiscard]] std::optional<Hit> hitAt(QPointF position) const;
    void paintRuler(QPainter& painter) const;
    void paintLane(QPainter& painter, const StepTiming& step, Lane lane) const;
    void setView(double start, double share);

    std::optional<StepTiming> m_step;
    std::vector<StageLook> m_looks;
    double m_lengthMs = 1;
    double m_start = 0; ///< What is in sight, as shares of the step's length.
    double m_share = 1;
    double m_lastX = 0;
};

} // namespace seafire
