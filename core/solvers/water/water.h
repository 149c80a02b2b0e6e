#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

/// A liquid with a free surface, as Waves and Shallow water offer it. Heights are metres above the world's
/// origin, where waves rest.
struct WaterPort {
    TrackingPort tracking;
    Liquid liquid;
    /// State, at cell centres, valid from a reset on: the surface's height, the depth of liquid under it, and
    /// its velocity. The bed is the first less the second. The grid covers the domain exactly, and its cells
    /// need not be square.
    FieldId surface = 0;
    /// State on the same grid, from 0 to 1: foam, and how wet the bed still is.
    std::optional<FieldId> cover;
    Splice obstacles{"mask"}; ///< Posts that stand through the surface and are no part of the bed.
    float restLevel = 0;      ///< The height at which the liquid goes on beyond an open edge.
    bool level = true;        ///< Whether the bed is flat.
    std::string solver;       ///< The node's id. offerWater() fills it in.
};

/// Ends a water solver: adds its buffers, and returns its `water` and `flow` outputs. `heightChannel` is the
/// channel of the surface that the `height` buffer shows, and `heightScale` a typical value of it.
Built offerWater(const NodeBuilder& node, const Scope& scope, const WaterPort& water, int heightChannel,
                 float heightScale);

} // namespace seafire
