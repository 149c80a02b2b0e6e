#include "core/plan/assets.h"
#include "core/scene/fit.h"
#include "core/solvers/scene/scene.h"

#include <glm/common.hpp>

#include <algorithm>

namespace seafire {
namespace {

constexpr int leastCells = 4;
constexpr double mostCells = 1 << 24;

Result<Box> boxOf(const NodeBuilder& node) {
    // A side that is typed as a whole number of cells must not gain one by rounding.
    constexpr float slack = 0.01F;
    int cells = node.integer("cells");
    if (const int limit = node.integer("software_cells"); node.options().software && limit > 0) {
        cells = std::min(cells, std::max(limit, leastCells));
    }
    const glm::vec3 size = node.vector3("size");
    Box box{.axes = axesOf(node.vector3("rotation")),
            .cellSize = std::max({size.x, size.y, size.z}) / static_cast<float>(cells)};
    box.corner = node.vector3("center") - box.axes * size / 2.0F;
    box.cells = glm::max(glm::ivec3(glm::ceil(size / box.cellSize - slack)), leastCells);
    if (const double all = 1.0 * box.cells.x * box.cells.y * box.cells.z; all > mostCells) {
        return failure(problem("box.cells", "%1 by %2 by %3 cells are too many; the limit is %4 in all",
                               box.cells.x, box.cells.y, box.cells.z, mostCells)
                           .on(node.id(), "cells"));
    }
    return box;
}

Fill fillOf(const NodeBuilder& node, const Box& box) {
    const std::string holder = node.inputs<MeshPort>("walls").empty() ? "box" : node.text("held_by");
    Fill fill{holder == "walls" ? Holder::Walls : holder == "box" ? Holder::Box : Holder::Auto};
    if (node.text("fill") == "level") {
        fill.level = static_cast<float>(node.number("level"));
        fill.blockGreatest = box.size();
    } else if (node.text("fill") == "block") {
        fill.blockLeast = glm::min(node.vector3("block_corner"), box.size());
        fill.blockGreatest = glm::min(fill.blockLeast + node.vector3("block_size"), box.size());
    }
    return fill;
}

/// The world's y of the block's highest corner.
float topOf(const Fill& fill, const Box& box) {
    const glm::bvec3 rises = glm::greaterThan(glm::vec3(0, 1, 0) * box.axes, glm::vec3(0));
    return box.toWorld(glm::mix(fill.blockLeast, fill.blockGreatest, rises)).y;
}

void warnOf(const NodeBuilder& node, const Tank& tank) {
    // With just enough decimals to tell one cell from the next.
    const double steps = std::pow(10.0, std::ceil(-std::log10(tank.walls.box.cellSize / 2)));
    const auto shown = [&](float metres) { return std::round(metres * steps) / steps + 0.0; };
    if (const std::optional<Leak>& leak = tank.leak) {
        const glm::dvec3 at(shown(leak->place.x), shown(leak->place.y), shown(leak->place.z));
        node.warn(leak->sill ? problem("box.spills",
                                       "the liquid would run out at %1, %2, %3 m: the walls hold it only up "
                                       "to a level of %4 m",
                                       at.x, at.y, at.z, std::floor(*leak->sill * steps) / steps + 0.0)
                             : problem("box.leaks", "the liquid would leak through a hole at %1, %2, %3 m",
                                       at.x, at.y, at.z),
                  "level");
    } else if (tank.liquid.volume == 0 && node.text("fill") == "level") {
        node.warn(problem("box.dry", "nothing holds liquid below a level of %1 m, so the box starts dry",
                          node.number("level")),
                  "level");
    } else if (tank.liquid.volume == 0 && node.text("fill") == "block") {
        node.warn(
            problem("box.no-block", "the block lies beyond the box or in a wall, so the box starts dry"),
            "block_corner");
    }
}

} // namespace

std::shared_ptr<const DistanceVolume> distanceAround(const NodeBuilder& node, const MeshPort& mesh,
                                                     float cellSize) {
    return node.assets().fields.around(mesh.inOwnFrame(), cellSize);
}

Built buildBox(const NodeBuilder& node) {
    const Result<Box> box = boxOf(node);
    if (!box) {
        return failure(box.error());
    }
    const std::vector<MeshPort> meshes = node.inputs<MeshPort>("walls");
    std::vector<PlacedMesh> walls;
    for (const MeshPort& mesh : meshes) {
        if (mesh.moves) {
            return failure(problem("box.moving",
                                   "%1 moves, so it cannot be a wall; wire it to the solver's obstacles",
                                   mesh.node)
                               .on(node.id(), "walls"));
        }
        walls.push_back(mesh.inWorld());
    }
    const Fill fill = fillOf(node, *box);
    const std::shared_ptr<const Tank> tank = node.assets().fields.tank(walls, *box, fill);
    warnOf(node, *tank);
    editScene(node.plan()).boxes[node.id()] = *box;
    return TankPort{
        .box = *box,
        .walls = {tank, &tank->walls},
        .distance = node.fixedArray("distance", {tank, &tank->walls.distances}, box->cells.z + 1, "m"),
        .filled = {tank, &tank->filled},
        .blockLeast = fill.blockLeast,
        .blockGreatest = fill.blockGreatest,
        .level =
            fill.level.value_or(node.text("fill") == "block" ? topOf(fill, *box) : tank->liquid.middle.y),
        .middle = tank->liquid.middle,
        .reach = tank->liquid.reach,
        .depth = tank->liquid.depth,
        .meshes = meshes};
}

} // namespace seafire
