#pragma once

#include "ui/inspector/analyst.h"

#include <QWidget>

namespace seafire {

/// The histogram over the colour scale, on one axis in the field's unit. A drag along it chooses a range.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend();

    void setAnalysis(SharedAnalysis analysis);

signals:
    void rangeChosen(const seafire::ValueRange& range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QRect barRect() const;
    [[nodiscard]] double placeAt(double x) const;
    [[nodiscard]] QString summary() const;
    void paintHistogram(QPainter& painter, const QRectF& area) const;
    void paintScale(QPainter& painter) const;

    SharedAnalysis m_analysis;
    std::optional<double> m_pressedX;
    std::optional<double> m_hoverX;
};

} // namespace seafire
