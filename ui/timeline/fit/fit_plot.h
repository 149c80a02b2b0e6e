#pragma once

#include "core/profile/fit.h"

#include <QWidget>

class QCustomPlot;

namespace seafire {

/// Each candidate's cost against its velocity error, with the budget and the front of the best.
class FitPlot : public QWidget {
    Q_OBJECT

public:
    /// A candidate that stands for a tier.
    struct Mark {
        int candidate = 0;
        QString name;
        bool active = false; ///< The one that a click would move.
    };

    FitPlot();

    void showCandidates(std::vector<Candidate> candidates, double budgetMs, std::vector<Mark> marks);
    /// Where a candidate lies in this widget.
    [[nodiscard]] QPointF placeOf(const Candidate& candidate) const;

signals:
    /// Never one that changes the effect.
    void picked(int candidate);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void paintBudget(QPainter& painter) const;
    void paintCandidates(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    [[nodiscard]] std::optional<int> candidateAt(QPointF position) const;

    QCustomPlot* m_plot;
    std::vector<Candidate> m_candidates;
    std::vector<Mark> m_marks;
    double m_budgetMs = 1;
};

} // namespace seafire
