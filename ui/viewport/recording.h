#pragma once

#include "core/nodes/library.h"
#include "gpu/transport.h"

namespace seafire {

/// Gives each wired Pointer node a Track node that replays `strokes` in its place: with its wires, its values
/// and its controls. The preset must be valid. Returns the ids of the new nodes.
std::vector<std::string> addStrokeTracks(Preset& preset, const Library& library,
                                         const Transport::Strokes& strokes, double stepSeconds);

} // namespace seafire
