#pragma once

#include "ui/inspector/analyst.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace seafire {

class NarrowCombo;

/// Chooses the range and the colour map. Each is automatic until the user fixes it.
class RangeBar : public QWidget {
    Q_OBJECT

public:
    RangeBar();

    void present(const SharedAnalysis& analysis);
    [[nodiscard]] const std::optional<ValueRange>& range() const { return m_fixed; }
    [[nodiscard]] std::optional<ColorMap> map() const;
    /// Refuses a range that is empty, and says so.
    void setRange(std::optional<ValueRange> range);

signals:
    void changed();

private:
    void takeTyped(QLineEdit& edit, double ValueRange::*end);
    void refuse(const QString& cause);
    void showRange();

    QLineEdit* m_low;
    QLineEdit* m_high;
    QToolButton* m_automatic;
    NarrowCombo* m_map;
    std::optional<ValueRange> m_fixed;
    ValueRange m_shown;
    QString m_unit;
};

} // namespace seafire
