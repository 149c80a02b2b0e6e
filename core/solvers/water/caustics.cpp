#include "core/solvers/water/caustics.h"

#include "core/solvers/buffers.h"

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;
constexpr int block = 4;     ///< Rays along a side of the blocks that are culled together.
constexpr int plainTile = 8; ///< Texels along a side of the tiles that share a search.
constexpr int tunedTile = 32;
/// How many texels a ray may stray from where flat water would send it. It bounds each search.
constexpr int farthest = 64;

Grid coarser(const Grid& grid, int factor) {
    return {(grid.size + factor - 1) / factor, grid.wrap};
}

} // namespace

FieldId addCaustics(const NodeBuilder& node, Scope scope, const WaterPort& water, FieldId slope) {
    const Grid& map = water.tracking.domain.dyeGrid;
    scope.constants.insert({{"MAP_X", map.size.x},
                            {"MAP_Y", map.size.y},
                            {"BLOCK", block},
                            {"TILE", plainTile},
                            {"REACH", std::clamp(std::max(map.size.x, map.size.y) / 8, 1, farthest)}});
    const auto field = [&](const std::string& name, const Grid& grid, Format format) {
        return Access{name, node.scratch("caustic_" + name, grid, format), anywhere};
    };
    const Grid corners{map.size + 1};
    const Access surface{"surface", water.surface, anywhere};
    const Access landing = field("landing", corners, Format::RGBA32F);
    const Access flux = field("flux", corners, Format::R32F);
    const Access red = field("red", map, Format::RGBA32F);
    const Access blue = field("blue", map, Format::RGBA32F);
    const Access power = field("power", map, Format::R32F);
    const Access bounds = field("bounds", coarser(map, block), Format::RGBA32F);
    const Access focused = field("focused", map, Format::RGBA16F);
    const FieldId caustics = node.scratch("caustics", map, Format::RGBA16F);

    PassWriter view(node.plan().view, scope);
    view.stage("caustics").map("caustics/refract", {surface, {"slope", slope, anywhere}}, {landing, flux});
    view.map("caustics/beams", {landing, flux}, {red, blue, power});
    view.map("caustics/bounds", {red, blue}, {bounds});
    if (node.options().pipeline == Pipeline::Tuned) {
        Pass& scatter = view.map("caustics/scatter", {bounds, red, blue, power}, {focused});
        scatter.kind = Pass::Kind::Compute;
        scatter.tileSize = tunedTile;
    } else {
        const Access sources = field("sources", coarser(map, plainTile), Format::RGBA32F);
        view.map("caustics/sources", {bounds}, {sources});
        view.map("caustics/gather", {sources, bounds, red, blue, power}, {focused});
    }
    view.map("caustics/soften", {focused, surface}, {{"caustics", caustics}});

    addBuffer(node, scope,
              {"caustics", "", 3, BufferStyle::Light, 3, map, "buffers/copy", {{"source", caustics}}});
    return caustics;
}

} // namespace seafire
