#pragma once

#include <QImage>
#include <QPolygonF>
#include <QQuickItem>

namespace seafire {

/// Any number of lines and boxes in one draw call. Lines are feathered in the geometry, so it needs no
/// multisampling.
class ShapeLayer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    struct Stroke {
        QPolygonF line;
        QColor color;
        double width = 1;
    };

    struct Box {
        QRectF bounds;
        QColor color;
    };

    explicit ShapeLayer(QQuickItem* parent = nullptr);

    /// `zoom` is the scale at which this item is shown. Boxes cover strokes.
    void setShapes(std::vector<Stroke> strokes, std::vector<Box> boxes, double zoom);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    std::vector<Stroke> m_strokes;
    std::vector<Box> m_boxes;
    double m_zoom = 1;
};

/// Fills itself with its content: a list of colours as an even gradient, a QPolygonF in the unit square as a
/// line, or a QImage, which keeps its proportions.
class Figure : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant content MEMBER m_content NOTIFY changed FINAL)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY changed FINAL)

public:
    explicit Figure(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QVariant m_content;
    QColor m_ink;
};

} // namespace seafire
