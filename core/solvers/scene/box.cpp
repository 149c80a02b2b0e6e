#include "core/scene/fit.h"
#include "core/solvers/scene/scene.h"

#include <glm/common.hpp>

#include <algorithm>
#include <numbers>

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

} // namespace

std::shared_ptr<const DistanceVolume> distanceAround(const NodeBuilder&, const MeshPort& mesh,
                                                     float cellSize) {
    // The bounds stand in for the mesh.
    const glm::vec3 half = glm::abs(mesh.toOwn * glm::vec3(mesh.mesh->greatest - mesh.mesh->least)) / 2.0F;
    const Box box{mesh.ownOffset - half - 2 * cellSize, glm::mat3(1), glm::ivec3(2.0F * half / cellSize) + 5,
                  cellSize};
    const glm::ivec3 n = box.cells + 1;
    Image values({n.x, n.y * n.z}, 1);
    for (int i = 0; i < n.x * n.y * n.z; ++i) {
        const glm::vec3 d =
            glm::abs(box.toWorld(glm::vec3(i % n.x, i / n.x % n.y, i / n.x / n.y) * cellSize) -
                     mesh.ownOffset) -
            half;
        values.samples[i] = std::max({d.x, d.y, d.z});
    }
    return std::make_shared<const DistanceVolume>(DistanceVolume{box, values});
}

Built buildBox(const NodeBuilder& node) {
    const Result<Box> box = boxOf(node);
    if (!box) {
        return failure(box.error());
    }
    TankPort tank{.box = *box, .meshes = node.inputs<MeshPort>("walls")};
    for (const MeshPort& mesh : tank.meshes) {
        if (mesh.moves) {
            return failure(problem("box.moving",
                                   "%1 moves, so it cannot be a wall; wire it to the solver's obstacles",
                                   mesh.node)
                               .on(node.id(), "walls"));
        }
    }
    const glm::ivec3 n = box->cells;
    auto walls =
        std::make_shared<DistanceVolume>(DistanceVolume{*box, Image({n.x + 1, (n.y + 1) * (n.z + 1)}, 1)});
    std::fill(walls->distances.samples.begin(), walls->distances.samples.end(), glm::length(box->size()));
    tank.walls = walls;
    tank.distance = node.fixedArray("distance", {walls, &walls->distances}, n.z + 1, "m");

    const bool block = node.text("fill") == "block";
    tank.blockLeast = block ? node.vector3("block_corner") : glm::vec3(0);
    tank.blockGreatest =
        block ? glm::min(tank.blockLeast + node.vector3("block_size"), box->size()) : box->size();
    tank.level = block ? box->toWorld(tank.blockGreatest).y : static_cast<float>(node.number("level"));
    Image filled({n.x, n.y * n.z}, 1);
    for (int i = 0; i < n.x * n.y * n.z && node.text("fill") != "none"; ++i) {
        const glm::vec3 own = (glm::vec3(i % n.x, i / n.x % n.y, i / n.x / n.y) + 0.5F) * box->cellSize;
        const float half = 0.49F * box->cellSize;
        filled.samples[i] = box->toWorld(own).y - half < tank.level &&
                            glm::all(glm::lessThan(own - half, tank.blockGreatest)) &&
                            glm::all(glm::greaterThan(own + half, tank.blockLeast));
    }
    tank.filled = std::make_shared<const Image>(std::move(filled));
    tank.middle = box->toWorld(box->size() / 2.0F);
    tank.middle.y = tank.level;
    tank.reach = std::sqrt(box->size().x * box->size().z / std::numbers::pi_v<float>);
    tank.depth = std::max(tank.level - box->corner.y, box->cellSize);
    editScene(node.plan()).boxes[node.id()] = *box;
    return tank;
}

} // namespace seafire
