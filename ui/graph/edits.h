#pragma once

#include "ui/document/gesture.h"
#include "ui/graph/graph_layout.h"

namespace seafire {

class GraphCanvas;

// What the canvas's commands and drags do to the document. Each is one undo step, and selects what it adds.

/// Adds a node with one of its ports at a point, wired to `anchor`.
void addWiredNode(GraphCanvas& canvas, const std::string& type, const std::string& port,
                  const WireEnd& anchor, QPointF point);
void addNodeOnWire(GraphCanvas& canvas, const std::string& type, const Wire& wire, QPointF point);
/// Leads a wire through a node, and moves what follows aside if the node would cover it.
void insertNode(GraphCanvas& canvas, const std::string& node, const Wire& wire, Gesture gesture);
/// Gives a node another type, and says beside it what could not be kept.
void replaceNode(GraphCanvas& canvas, const std::string& node, const std::string& type);
void movePart(GraphCanvas& canvas, const Part& part, QPointF offset, Gesture gesture);

/// Deletes the selected wire, or nodes and frames. A frame leaves its nodes behind. Reroutes always join
/// their wires as they go, and with `joinWires` every node does.
void deleteSelection(GraphCanvas& canvas, bool joinWires);
/// Bypasses the selected nodes, or brings them back if all are bypassed.
void toggleBypass(GraphCanvas& canvas);

// These take a frame with its contents.
void copySelection(GraphCanvas& canvas);
void cutSelection(GraphCanvas& canvas);
void duplicateSelection(GraphCanvas& canvas);
void pasteAt(GraphCanvas& canvas, QPointF point);

/// Frames the selection, or else an empty place at a point. Returns the index of the frame.
size_t addFrame(GraphCanvas& canvas, QPointF point, Gesture gesture);
/// The frame grows upwards if its comment would otherwise run under its nodes.
void describeFrame(GraphCanvas& canvas, size_t index, const QString& title, const QString& comment,
                   Gesture gesture);

/// Tidies the selection if it has several nodes, and else the whole graph.
void tidySelection(GraphCanvas& canvas);

} // namespace seafire
