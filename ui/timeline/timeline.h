#pragma once

#include "gpu/device.h"
#include "ui/timeline/cost_history.h"

#include <QTimer>
#include <QWidget>

class QCPAxisRect;
class QCustomPlot;
class QTreeWidget;

namespace seafire {

class Document;

/// What each stage of the latest steps cost, stacked, on the GPU and on the CPU.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(const Document& document, const Device& device);

    void add(const std::vector<StepTiming>& timings);
    void clear();
    /// Shows what has been added now, instead of at the next of its unhurried redraws.
    void redraw();

    [[nodiscard]] const CostHistory& history() const { return m_history; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// One of the two plots, and its column of the legend.
    struct Lane {
        double StepTiming::*total = nullptr;
        double StageTiming::*share = nullptr;
        QCPAxisRect* area = nullptr;

        /// The bands are the stages in order, and then whatever time they do not account for.
        [[nodiscard]] double band(const StepTiming& step, size_t index) const;
    };

    QCPAxisRect* addArea(const QString& label);
    void plot(const Lane& lane, const QList<QColor>& colors);
    void fillLegend(const QList<QColor>& colors);

    const Document& m_document;
    CostHistory m_history;
    QCustomPlot* m_plot;
    QTreeWidget* m_legend;
    std::array<Lane, 2> m_lanes;
    QTimer m_redrawTimer;
};

} // namespace seafire
