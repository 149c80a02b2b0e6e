#include "core/solvers/particles/swarm.h"
#include "core/solvers/scene_view/surface.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;
/// A particle's mass reaches one cell beyond the box, and a ray needs an empty one beyond that.
constexpr int rim = 2;

glm::ivec3 volumeCells(const Box& box) {
    return box.cells + 2 * rim;
}

/// How many layers lie side by side, and above each other, in a texture that is about square.
glm::ivec2 tilesOf(glm::ivec3 cells) {
    const int across =
        std::clamp(static_cast<int>(std::ceil(std::sqrt(1.0 * cells.z * cells.y / cells.x))), 1, cells.z);
    return {across, (cells.z + across - 1) / across};
}

void addCaustics(const NodeBuilder& node, Set& set) {
    constexpr glm::ivec3 group(8, 8, 1);
    const int cells = set.quality.sunCells;
    const Access landed{"landed", node.scratchArray("landed", {3 * cells, cells, 1}, Format::R32UI)};
    const Access sunward{"sunward", node.scratchArray("sunward", {cells, cells, 1}, Format::R32F)};
    const Access caustics{"caustics", node.scratch("caustics", {glm::ivec2(cells)}, Format::RGBA16F),
                          anywhere};
    PassWriter view(node.plan().view, set.scope);
    view.stage("surface caustics")
        .compute("surface/photons", {cells, cells, 1}, group, set.volume, {landed, sunward})
        .clears = true;
    view.map("surface/caustics", {landed, sunward}, {caustics});
    set.lights.push_back(caustics);
}

} // namespace

void deriveSurface(const NodeBuilder& node, Set& set, const ParticlesPort& liquid) {
    // A layer of flashing liquid that is this share of the box's radius has its particles' own brightness.
    constexpr float glowShare = 0.1F;
    const Box& box = liquid.tank.box;
    const glm::ivec2 tiles = tilesOf(volumeCells(box));
    set.scope.constants.insert({{"VOLUME_RIM", rim},
                                {"VOLUME_TILES_X", tiles.x},
                                {"VOLUME_TILES_Y", tiles.y},
                                {"VOLUME_STEPS", set.quality.volumeSteps},
                                {"PICTURE_STEPS", set.quality.pictureSteps},
                                {"SMOOTHING_TAPS", set.quality.smoothingTaps},
                                {"SUN_CELLS", set.quality.sunCells},
                                {"HAS_WHITEWATER", liquid.whitewater.has_value()}});
    const glm::vec3 middle = box.toWorld(box.size() / 2.0F);
    const float radius = glm::length(box.size()) / 2;
    node.derive(set.scope, "box_middle", middle);
    node.derive(set.scope, "box_radius", radius);
    node.derive(set.scope, "box_lowest",
                middle.y - glm::dot(glm::abs(glm::vec3(0, 1, 0) * box.axes), box.size()) / 2);
    node.derive(set.scope, "glow_path", glowShare * radius);
    node.derive(set.scope, "speck_radius", liquid.whitewater ? liquid.whitewater->radius : 0);
    node.derive(set.scope, "liquid_index", glm::vec3(liquid.liquid.index));
    node.derive(set.scope, "liquid_absorption", glm::vec3(liquid.liquid.absorption()));
    node.derive(set.scope, "liquid_scattering", glm::vec3(liquid.liquid.scattering));
}

void addVolume(const NodeBuilder& node, Set& set, const ParticlesPort& liquid) {
    const glm::ivec3 cells = volumeCells(liquid.tank.box);
    const Access mass{"mass", node.scratchArray("mass", cells, Format::R32UI)};
    Accesses sums = {mass};
    if (set.emits) {
        sums.push_back({"shine", node.scratchArray("shine", cells * glm::ivec3(3, 1, 1), Format::R32UI)});
    }
    for (const char* name : {"volume", "slope", "bound"}) {
        set.volume.push_back(
            {name, node.scratch(name, {glm::ivec2(cells) * tilesOf(cells)}, Format::RGBA16F), anywhere});
    }
    for (const char* name : {"ball", "stretch"}) {
        set.balls.push_back({name, node.scratchArray(name, {liquid.capacity, 1, 1}, Format::RGBA32F)});
    }
    PassWriter view(node.plan().view, set.scope);
    view.stage("surface volume").each("surface/deposit", liquid.capacity, set.emitters, sums).clears = true;
    view.map("surface/volume", sums + Accesses{{"wall", liquid.tank.distance}}, set.volume);
    view.each("surface/settle", liquid.capacity, set.emitters + set.volume + Accesses{mass}, set.balls);
    addCaustics(node, set);
}

} // namespace seafire
