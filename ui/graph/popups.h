#pragma once

#include "ui/document/gesture.h"
#include "ui/graph/graph_canvas.h"

class QWidget;

namespace seafire {

struct Choice;

/// The searches and small editors that open over the canvas. Points are in canvas units.
class Popups {
public:
    /// `host` is the widget that the canvas fills.
    Popups(GraphCanvas& canvas, QWidget& host) : m_canvas(canvas), m_host(host) {}

    void offerNodes(QPointF point) const;
    /// Only the nodes that the wire can run through.
    void offerNodesOnWire(const Wire& wire, QPointF point) const;
    /// The ports of the node under the wire that take it, or else the nodes that do.
    void offerEnds(const DroppedWire& wire) const;
    /// Every input and parameter in the graph that takes an output of a node.
    void offerTargets(const std::string& node) const;
    /// A node's wires, to select one.
    void offerWires(const std::string& node) const;
    void offerValues(const std::string& node) const;
    /// The types that fit a node's wires, each with what it would not keep.
    void offerReplacements(const std::string& node) const;
    /// The graph's own nodes and frames, to go to one.
    void offerPlaces() const;

    void editValue(const Address& parameter, QPointF point) const;
    void editFrame(size_t index, Gesture gesture) const;

private:
    /// A loose wire stays on show until the choice is made.
    void pick(const QString& prompt, std::vector<Choice> choices, QPointF point,
              const DroppedWire* wire = nullptr) const;
    void offerPortsOfNew(const std::string& type, const std::vector<Port>& ports,
                         const DroppedWire& wire) const;
    void open(QWidget& popup, QPointF point, QPoint grip = {}) const;

    GraphCanvas& m_canvas;
    QWidget& m_host;
};

} // namespace seafire
