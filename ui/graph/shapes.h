#pragma once

#include "ui/graph/graph_layout.h"

#include <QQuickItem>

namespace seafire {

/// Every wire in one draw call. The edges are feathered in the geometry, so it needs no multisampling.
class WireLayer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    struct Stroke {
        Curve curve;
        QColor color;
        double width = 1;
    };

    explicit WireLayer(QQuickItem* parent = nullptr);

    /// `zoom` is the scale at which this item is shown.
    void setStrokes(std::vector<Stroke> strokes, double zoom);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    std::vector<Stroke> m_strokes;
    double m_zoom = 1;
};

/// A bar that runs evenly through a list of colours.
class Swatch : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant colors MEMBER m_colors NOTIFY colorsChanged FINAL)

public:
    explicit Swatch(QQuickItem* parent = nullptr);

signals:
    void colorsChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QVariant m_colors;
};

} // namespace seafire
