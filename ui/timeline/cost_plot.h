#pragma once

#include "ui/timeline/cost_log.h"
#include "ui/timeline/figures.h"

#include <QWidget>

#include <array>

class QCPAxisRect;
class QCPGraph;
class QCustomPlot;

namespace seafire {

/// The GPU and CPU cost of each stage, stacked over time, above the residual and the Courant number.
/// Where a bar stands for several steps it shows the dearest, so that no spike hides.
class CostPlot : public QWidget {
    Q_OBJECT

public:
    /// `log` must outlive the plot.
    explicit CostPlot(const CostLog& log);

    void redraw(std::vector<StageLook> looks, double budgetMs);

    /// It follows the latest step, until it is panned or zoomed away from it.
    [[nodiscard]] StepSpan view() const;
    void zoom(double factor);
    void showAll();
    /// Also drops the selection.
    void followLatest();

    [[nodiscard]] const std::optional<StepSpan>& selection() const { return m_selection; }
    /// The step whose bar was clicked.
    [[nodiscard]] const std::optional<int64_t>& picked() const { return m_picked; }
    /// Where a GPU time at a step lies in this widget.
    [[nodiscard]] QPointF placeOf(int64_t step, double gpuMs) const;

signals:
    /// The view or the selection has changed, and a redraw is due.
    void changed();
    void stagePicked(int stage);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Press { None, Click, Drag };

    struct Bar {
        StepSpan span;
        StepTiming timing;
    };

    struct Lane {
        CostLog::CostColumn column = CostLog::Gpu;
        double StepTiming::*whole = nullptr;
        double StageTiming::*part = nullptr;
        QCPAxisRect* area = nullptr;
        QCPGraph* timersOff = nullptr;
        std::vector<Bar> bars;
    };

    struct Hit {
        const Bar* bar = nullptr;
        std::optional<int> stage;
    };

    QCPAxisRect* addArea();
    void fillLane(Lane& lane, StepSpan span, int64_t group);
    void fillGraph(QCPGraph& graph, const Series& series, size_t column, int64_t group) const;
    void paintBars(QPainter& painter, const Lane& lane) const;
    void paintCaptions(QPainter& painter, const Lane& lane) const;
    void paintHealth(QPainter& painter) const;
    void paintSelection(QPainter& painter, const QCPAxisRect& area) const;

    [[nodiscard]] double stepAt(double x) const;
    [[nodiscard]] Hit hitAt(QPointF position) const;
    [[nodiscard]] QString tipFor(const Hit& hit) const;
    void zoomAbout(double step, double factor);
    void setView(double last, double length);

    const CostLog& m_log;
    QCustomPlot* m_plot;
    std::array<Lane, 2> m_lanes;
    QCPAxisRect* m_healthArea = nullptr;
    QCPGraph* m_residual = nullptr;
    QCPGraph* m_courant = nullptr;
    std::vector<StageLook> m_looks;
    double m_budgetMs = 0;

    double m_length;
    std::optional<double> m_last; ///< The step at the right edge, unless that is the latest.
    std::optional<StepSpan> m_selection;
    std::optional<int64_t> m_picked;
    double m_pressedX = 0;
    double m_pressedStep = 0;
    Press m_press = Press::None;
};

} // namespace seafire
