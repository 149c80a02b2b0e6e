#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// The port type of a reroute that has no wires yet.
inline constexpr std::string_view anyType = "any";

/// The type of an output. A reroute takes that of what feeds it.
Result<std::string> outputType(const Preset& preset, const Library& library, const Address& output);
/// An input, or a parameter seen as the input for its signal. A reroute takes the type of what it feeds.
Result<Port> inputPort(const Preset& preset, const Library& library, const Address& input);

/// The input whose wires a bypassed node hands on, if it has one of its output's type.
std::optional<std::string> passThroughInput(const NodeType& type);

/// The node that feeds an input or a parameter, looking past reroutes and bypassed nodes, or null.
const Node* driverOf(const Preset& preset, const Library& library, Address parameter);

/// The node whose scene the Display shows, or null.
const Node* viewOf(const Preset& preset, const Library& library);

/// The graph that really runs: without reroutes and bypassed nodes, and with the wires led past them.
/// The preset must be valid.
Preset flattened(Preset preset, const Library& library);

} // namespace seafire
