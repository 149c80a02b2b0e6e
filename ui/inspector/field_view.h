#pragma once

#include "core/inspect/flow_lines.h"
#include "ui/inspector/analyst.h"
#include "ui/inspector/link.h"

#include <QWidget>

namespace seafire {

enum class FlowStyle { None, Arrows, Streamlines };

/// The picture of a field, to pan, zoom and probe. It asks for a framing, and shows the one that it is given.
class FieldView : public QWidget {
    Q_OBJECT

public:
    FieldView();

    void setAnalysis(SharedAnalysis analysis);
    /// Shows a reason in place of a picture.
    void setExcuse(const QString& excuse);
    void setFraming(const Framing& framing);
    [[nodiscard]] const Framing& framing() const { return m_framing; }
    void setFlowStyle(FlowStyle style);
    void setFaultsRinged(bool ringed);

    /// Keeps the place under `anchor` still.
    void zoomBy(double factor, QPointF anchor);
    /// Where a position in cells is in the widget. It needs an analysis.
    [[nodiscard]] QPointF toWidget(glm::dvec2 cells) const;

    [[nodiscard]] QSize sizeHint() const override { return {320, 240}; }

signals:
    void framingWanted(const seafire::Framing& framing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Grab {
        QPointF position;
        QPointF centre;
        bool moved = false;
    };

    [[nodiscard]] QRectF fieldRect() const;
    [[nodiscard]] QPointF toUv(QPointF position) const;
    [[nodiscard]] QRectF cellRect(glm::ivec2 cell) const;
    [[nodiscard]] FlowWindow flowWindow(double spacingPixels) const;
    void lookAt(QPointF centre, double zoom);

    void paintCells(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;
    void paintFlow(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;

    SharedAnalysis m_analysis;
    QString m_excuse;
    Framing m_framing;
    FlowStyle m_flowStyle = FlowStyle::Arrows;
    bool m_faultsRinged = true;
    std::optional<Grab> m_grab;
    std::optional<QPointF> m_hover;
};

} // namespace seafire
