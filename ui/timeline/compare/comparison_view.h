#pragma once

#include "core/profile/comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QScrollArea;
class QTreeWidget;

namespace seafire {

/// Runs side by side: the cost of each stage against the first run's, and beside it their accuracy.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    ComparisonView();

    /// `letters` name the runs.
    void showRuns(Capture capture, QStringList letters);
    [[nodiscard]] const Capture& capture() const { return m_capture; }

private:
    void fillTable();
    void fillRow(const ComparedRow& compared, bool whole, double dearestMs);
    QWidget* makeCard(size_t index) const;

    Capture m_capture;
    QStringList m_letters;
    QLabel* m_hint;
    QWidget* m_results;
    QComboBox* m_clock;
    QTreeWidget* m_table;
    QScrollArea* m_cards;
};

} // namespace seafire
