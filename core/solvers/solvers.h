#pragma once

#include "core/plan/builder.h"
#include "core/tracking/recording.h"

namespace seafire {

/// What a node gives at its output: one of the port structs below.
using Built = Result<std::any>;

/// Two grids over one rectangle of the world.
struct DomainPort {
    Scope scope; ///< d_extent, d_cell and the kinds of edge.
    glm::vec2 extent{};
    float cellSize = 0;
    glm::ivec2 flowCells{};
    Grid dyeGrid;

    /// The texels for a flow field of `cells`. An axis that does not wrap has one more, for the far faces.
    [[nodiscard]] Grid flowGrid(glm::ivec2 cells) const;
    [[nodiscard]] Grid flowGrid() const { return flowGrid(flowCells); }
};

struct DetectorPort {
    DetectorSource source;
    std::optional<Recording> recording; ///< If there is one, the GPU plays it and the source is never asked.
};

struct TrackingPort {
    DomainPort domain;
    FieldId map = 0;  ///< Velocity, depth, and a cone that is 1 at a contact's centre and 0 at its rim.
    FieldId tint = 0; ///< Colour, and force.
};

/// Moving liquid, as any solver offers it to Glow.
struct FlowPort {
    DomainPort domain;
    FieldId motion = 0; ///< At cell centres: the velocity that carries dye over a step, shear and curl.
    FieldId heat = 0;
    Splice obstacles;
    TrackingPort tracking;
};

struct GlowPort {
    FlowPort flow;
    FieldId dye = 0;
    Access motion; ///< Where a step's passes over the dye find the motion of `flow`.
};

struct SurfacePort {
    Scope scope; ///< The Look's parameters.
    glm::vec2 extent{};
    FieldId composite = 0;
    FieldId height = 0;
    bool hasRelief = false;
};

struct ScenePort {
    std::string composer; ///< The node that makes `composite`.
    FieldId composite = 0;
    FieldId radiance = 0; ///< Linear light, the size of the `beauty` picture.
};

/// Expands a node whose type has no GLSL function.
Built buildSolver(const NodeBuilder& node);

Built buildClock(const NodeBuilder& node);
Built buildDomain(const NodeBuilder& node);
Built buildPointerDetector(const NodeBuilder& node);
Built buildPointDetector(const NodeBuilder& node);
Built buildPathDetector(const NodeBuilder& node);
Built buildWalkerDetector(const NodeBuilder& node);
Built buildTrackDetector(const NodeBuilder& node);
Built buildTracking(const NodeBuilder& node);
Built buildFlow(const NodeBuilder& node);
Built buildAudio(const NodeBuilder& node);
Built buildLiquid(const NodeBuilder& node);
Built buildWaves(const NodeBuilder& node);
Built buildShallowWater(const NodeBuilder& node);
Built buildSky(const NodeBuilder& node);
Built buildWaterView(const NodeBuilder& node);
Built buildGlow(const NodeBuilder& node);
Built buildLook(const NodeBuilder& node);
Built buildFlatView(const NodeBuilder& node);
Built buildLandscape(const NodeBuilder& node);
Built buildDisplay(const NodeBuilder& node);

/// The liquid that is wired to a node's `liquid` input, or water.
Liquid liquidOf(const NodeBuilder& node);

/// Fails if the detectors add up to more `objects` than a Plan has slots for.
Status checkDetectorCount(const NodeBuilder& node, int objects);

/// Loads a node's file, blaming the node for a failure.
template <typename Cache>
auto loadFile(const NodeBuilder& node, const std::string& parameter, Cache& cache) {
    auto contents = cache.load(node.file(parameter));
    if (!contents) {
        contents.error().front().node = node.id();
    }
    return contents;
}

} // namespace seafire
