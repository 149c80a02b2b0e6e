#include "core/solvers/water/caustics.h"

#include "core/solvers/buffers.h"

#include <algorithm>

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;
constexpr int block = 4;     ///< Rays along a side of the blocks that are culled together.
constexpr int plainTile = 8; ///< Texels along a side of the tiles that share a search.
constexpr int traceTile = 16;
constexpr int scatterTile = 32;
/// The most cells along a side that are worth fetching for a whole tile of rays.
constexpr int widestWindow = 32;
/// How many texels a ray may stray from where flat water would send it. It bounds each search.
constexpr int farthest = 64;

Grid coarser(const Grid& grid, int factor) {
    return {(grid.size + factor - 1) / factor, grid.wrap};
}

Access scratch(const NodeBuilder& node, const std::string& name, const Grid& grid, Format format) {
    return {name, node.scratch("caustic_" + name, grid, format), anywhere};
}

void gatherBeams(const NodeBuilder& node, PassWriter& view, const std::vector<Access>& water,
                 const Access& focused) {
    const Grid map = node.plan().fields[focused.field].grid;
    const Access landing = scratch(node, "landing", {map.size + 1}, Format::RGBA32F);
    const Access flux = scratch(node, "flux", {map.size + 1}, Format::R32F);
    const Access red = scratch(node, "red", map, Format::RGBA32F);
    const Access blue = scratch(node, "blue", map, Format::RGBA32F);
    const Access power = scratch(node, "power", map, Format::R32F);
    const Access bounds = scratch(node, "bounds", coarser(map, block), Format::RGBA32F);
    const Access sources = scratch(node, "sources", coarser(map, plainTile), Format::RGBA32F);
    view.map("caustics/refract", water, {landing, flux});
    view.map("caustics/beams", {landing, flux}, {red, blue, power});
    view.map("caustics/bounds", {red, blue}, {bounds});
    view.map("caustics/sources", {bounds}, {sources});
    view.map("caustics/gather", {sources, bounds, red, blue, power}, {focused});
}

/// The cells along a side that a tile of rays reads, or zero if each ray had better fetch its own.
int windowOf(glm::ivec2 cells, glm::ivec2 rays) {
    constexpr int splineMargin = 4;
    const glm::ivec2 covered = (traceTile * cells + rays - 1) / rays;
    const int window = std::max(covered.x, covered.y) + splineMargin;
    return window <= widestWindow ? window : 0;
}

void scatterBeams(const NodeBuilder& node, PassWriter& view, const std::vector<Access>& water,
                  const Access& focused) {
    const glm::ivec2 rays = node.plan().fields[focused.field].grid.size;
    const glm::ivec2 cells = node.plan().fields[water.front().field].grid.size;
    // None of them wraps, since the scatter works out its own addresses.
    const Access power = scratch(node, "power", {rays}, Format::R32F);
    const Access left = scratch(node, "left", {rays + 1}, Format::RG32F);
    const Access bottom = scratch(node, "bottom", {rays + 1}, Format::RG32F);
    const Access bounds = scratch(node, "bounds", coarser({rays}, block), Format::RGBA16F);

    Pass& trace =
        view.map("caustics/trace", water, {power, left, bottom, bounds}, {{"WINDOW", windowOf(cells, rays)}});
    trace.kind = Pass::Kind::Compute;
    trace.tileSize = traceTile;
    trace.groupSize = traceTile + 1;

    Pass& scatter = view.map("caustics/scatter", {bounds, left, bottom, power}, {focused});
    scatter.kind = Pass::Kind::Compute;
    scatter.tileSize = scatterTile;
}

} // namespace

FieldId addCaustics(const NodeBuilder& node, Scope scope, const WaterPort& water, FieldId slope) {
    const Grid& map = water.tracking.domain.dyeGrid;
    const glm::ivec2 cells = node.plan().fields[slope].grid.size;
    scope.constants.insert({{"MAP_X", map.size.x},
                            {"MAP_Y", map.size.y},
                            {"SURFACE_X", cells.x},
                            {"SURFACE_Y", cells.y},
                            {"BLOCK", block},
                            {"TILE", plainTile},
                            {"REACH", std::clamp(std::max(map.size.x, map.size.y) / 8, 1, farthest)}});
    const Access surface{"surface", water.surface, anywhere};
    const Access focused = scratch(node, "focused", map, Format::RGBA16F);
    const FieldId caustics = node.scratch("caustics", map, Format::RGBA16F);

    PassWriter view(node.plan().view, scope);
    const auto focus = node.options().pipeline == Pipeline::Tuned ? scatterBeams : gatherBeams;
    focus(node, view.stage("caustics"), {surface, {"slope", slope, anywhere}}, focused);
    view.map("caustics/soften", {focused, surface}, {{"caustics", caustics}});

    addBuffer(node, scope,
              {"caustics", "", 3, BufferStyle::Light, 3, map, "buffers/copy", {{"source", caustics}}});
    return caustics;
}

} // namespace seafire
