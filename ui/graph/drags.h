#pragma once

#include "ui/graph/graph_layout.h"

namespace seafire {

class GraphCanvas;

/// What the mouse is doing on the canvas between a press and its release. Points are in canvas units.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(QPointF point) = 0;
    /// The button came up after moving.
    virtual void drop() {}
    /// The button came up where it went down.
    virtual void click() {}
    /// Takes back what move() did to the document.
    virtual void cancel() {}
    /// Whether the view follows a mouse that leaves it.
    [[nodiscard]] virtual bool pansAtEdge() const { return true; }
};

std::unique_ptr<Drag> panDrag(GraphCanvas& canvas, QPointF start);
std::unique_ptr<Drag> minimapDrag(GraphCanvas& canvas, QPointF start);
/// Selects a node or frame and moves the selection. With `extend`, what is selected already stays so.
std::unique_ptr<Drag> moveDrag(GraphCanvas& canvas, const Part& pressed, QPointF start, bool extend);
std::unique_ptr<Drag> resizeDrag(GraphCanvas& canvas, const FrameBox& frame, Qt::Edges edges, QPointF start);
std::unique_ptr<Drag> boxDrag(GraphCanvas& canvas, QPointF start, bool extend);
/// Draws a new wire from a socket, or lifts the newest wire off an input that has one.
std::unique_ptr<Drag> wireDrag(GraphCanvas& canvas, const Socket& socket);

} // namespace seafire
