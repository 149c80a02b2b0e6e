#pragma once

#include "ui/theme/theme.h"
#include "ui/timeline/figures.h"

#include <qcustomplot.h>

#include <functional>

// For source files only: QCustomPlot's header is slow to compile.

namespace seafire {

inline void styleAxis(QCPAxis& axis, const QFont& font) {
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelFont(font);
    axis.setTickLabelColor(Theme::muted);
    axis.setTickLabelPadding(3);
    axis.setLabelFont(font);
    axis.setLabelColor(Theme::muted);
    axis.setLabelPadding(2);
    axis.setPadding(0);
    axis.setNumberFormat("g");
    axis.grid()->setPen(QPen(Theme::raised));
    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.grid()->setLayer("grid");
}

/// Paints by hand inside one area of a plot, which owns it.
class PlotPainter : public QCPLayerable {
public:
    PlotPainter(QCPAxisRect& area, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(area.parentPlot(), layer), m_area(area), m_paint(std::move(paint)) {}

protected:
    [[nodiscard]] QRect clipRect() const override { return m_area.rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    QCPAxisRect& m_area;
    std::function<void(QPainter&)> m_paint;
};

/// Writes on a dark plate, so that it reads over anything. Returns the plate.
inline QRectF paintCaption(QPainter& painter, const QRectF& within, Qt::Alignment place, const QString& text,
                           const QColor& color) {
    constexpr int plateAlpha = 210;
    const QRectF box = painter.boundingRect(within.adjusted(3, 0, -3, 0), static_cast<int>(place), text);
    QColor plate = Theme::well;
    plate.setAlpha(plateAlpha);
    painter.fillRect(box.adjusted(-3, 0, 3, 0), plate);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    return box.adjusted(-3, 0, 3, 0);
}

} // namespace seafire
