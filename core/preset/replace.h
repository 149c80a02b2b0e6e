#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Gives a node another type. It keeps its id, its place and its wires, and the values, signals, controls and
/// tier entries of the parameters that mean the same in both types: those of one name, label, kind and unit.
/// Returns what it could not keep. Fails, and changes nothing, if the type has no port for one of the wires.
Result<Diagnostics> replaceType(Preset& preset, const Library& library, const std::string& node,
                                const std::string& type);

/// The other types that have a port for each of a node's wires.
std::vector<const NodeType*> typesFitting(const Preset& preset, const Library& library,
                                          const std::string& node);

} // namespace seafire
