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

/// The graph that really runs: without reroutes and bypassed nodes, and with the wires led past them.
/// The preset must be valid.
Preset flattened(Preset preset, const Library& library);

} // namespace seafire
