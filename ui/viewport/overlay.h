#pragma once

#include "ui/viewport/gizmo.h"
#include "ui/viewport/viewfinder.h"

#include <QQuickPaintedItem>

#include <functional>

namespace seafire {

/// Lies over a picture, and lets the viewport's tools paint on it.
class OverlayItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    /// Without a function it is hidden, and costs the picture nothing.
    void setPainting(std::function<void(QPainter&)> painting);
    void paint(QPainter* painter) override;

private:
    std::function<void(QPainter&)> m_painting;
};

double distanceToSegment(QPointF point, const QLineF& segment);
/// The parts of a line that lie in front of the camera.
std::vector<QPolygonF> inView(const Viewfinder& finder, const Polyline& line);
/// With a dark rim, so that it reads over any picture.
void drawOutline(QPainter& painter, const Viewfinder& finder, const Polyline& line, const QColor& color,
                 Qt::PenStyle style = Qt::SolidLine);
/// A few words beside a position, kept inside the view.
void drawTag(QPainter& painter, const Viewfinder& finder, QPointF position, const QString& text);

} // namespace seafire
