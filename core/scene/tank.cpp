#include "core/scene/tank.h"

#include "core/scene/pouring.h"
#include "core/scene/spaces.h"
#include "core/scene/walls.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace seafire {
namespace {

DistanceVolume volumeOf(const Box& box, const std::vector<float>& cells) {
    DistanceVolume volume{box, Image({box.cells.x + 1, (box.cells.y + 1) * (box.cells.z + 1)}, 1)};
    std::transform(cells.begin(), cells.end(), volume.distances.samples.begin(),
                   [&](float distance) { return distance * box.cellSize; });
    return volume;
}

/// The wet nodes, with those between them and the walls, and those of a shore that is too shallow for any.
Flags soakedOf(const SceneSurvey& survey, const std::vector<int>& anchors, const Flags& wet,
               const std::vector<float>& distances, float level) {
    const Lattice& lattice = survey.lattice;
    Flags soaked(lattice.count());
    const auto soaks = [&](int node) {
        return distances[node] >= 0 && lattice.heightOf(node) < level && std::exchange(soaked[node], 1) == 0;
    };
    std::vector<int> nodes;
    for (int node = 0; node < lattice.count(); ++node) {
        if (anchors[node] != noAnchor && wet[anchors[node]] != 0 && soaks(node)) {
            nodes.push_back(node);
        }
    }
    lattice.flood(nodes, [&](int from, int to, int axis) {
        return !survey.clear(to) && survey.joined(from, to, axis) &&
               lattice.heightOf(to) > level - SceneSurvey::band && soaks(to);
    });
    // At the shore, a cell may hold liquid although all its corners outside the wall are above the level.
    constexpr int stepsToCorner = 2;
    for (size_t step = 0, first = 0; step < stepsToCorner; ++step) {
        for (const size_t end = nodes.size(); first < end; ++first) {
            lattice.eachNeighbour(nodes[first], [&](int to, int) {
                if (distances[to] >= 0 && lattice.heightOf(to) >= level &&
                    std::exchange(soaked[to], 1) == 0) {
                    nodes.push_back(to);
                }
            });
        }
    }
    return soaked;
}

/// Calls `visit` with each cell's number and its centre in the box's own frame.
template <typename Visit>
void eachCell(const Box& box, const Visit& visit) {
    size_t cell = 0;
    for (int z = 0; z < box.cells.z; ++z) {
        for (int y = 0; y < box.cells.y; ++y) {
            for (int x = 0; x < box.cells.x; ++x) {
                visit(cell++, (glm::vec3(x, y, z) + 0.5F) * box.cellSize);
            }
        }
    }
}

/// The cells that reach below the level and have a corner among `corners`.
void fillCells(const Lattice& lattice, const Flags& corners, float level, Tank& tank) {
    const float dip = glm::dot(glm::min(lattice.up(), 0.0F), glm::vec3(1));
    eachCell(tank.walls.box, [&](size_t cell, glm::vec3 centre) {
        const int first = lattice.nodeAt(centre / tank.walls.box.cellSize);
        if (lattice.heightOf(first) + dip >= level) {
            return;
        }
        for (int corner = 0; corner < 8; ++corner) {
            if (corners[first + lattice.nodeAt({corner & 1, corner >> 1 & 1, corner >> 2})] != 0) {
                tank.filled.samples[cell] = 1;
            }
        }
    });
}

/// How much of a cell lies within the block.
float shareInBlock(const Fill& fill, glm::vec3 centre, float cellSize) {
    const glm::vec3 overlap = glm::min(centre + cellSize / 2, fill.blockGreatest) -
                              glm::max(centre - cellSize / 2, fill.blockLeast);
    const glm::vec3 shares = glm::max(overlap / cellSize, 0.0F);
    return shares.x * shares.y * shares.z;
}

void fillBlock(const Fill& fill, Tank& tank) {
    // Less than this is rounding, where the block ends on a cell's face.
    constexpr float leastShare = 1e-3F;
    const float cellSize = tank.walls.box.cellSize;
    eachCell(tank.walls.box, [&](size_t cell, glm::vec3 centre) {
        const bool wet = shareInBlock(fill, centre, cellSize) > leastShare &&
                         distanceAt(tank.walls, centre) > -cellSize / 2;
        tank.filled.samples[cell] = wet ? 1 : 0;
    });
}

RestingLiquid measure(const Tank& tank, const Fill& fill) {
    const Box& box = tank.walls.box;
    const auto shareWithin = [&](float distance) {
        return std::clamp(distance / box.cellSize + 0.5F, 0.0F, 1.0F);
    };
    double cells = 0;
    glm::dvec4 surface(0); // The sum of its cells' places, and their number.
    float lowest = std::numeric_limits<float>::max();
    eachCell(box, [&](size_t cell, glm::vec3 centre) {
        if (tank.filled.samples[cell] == 0) {
            return;
        }
        const glm::vec3 world = box.toWorld(centre);
        const float gap = distanceAt(tank.walls, centre);
        const float below = fill.level.value_or(0) - world.y;
        cells +=
            shareWithin(gap) * (fill.level ? shareWithin(below) : shareInBlock(fill, centre, box.cellSize));
        lowest = std::min(lowest, world.y - std::min(gap, box.cellSize / 2));
        if (below >= 0 && below < box.cellSize) {
            surface += glm::dvec4(world, 1) * double{shareWithin(gap)};
        }
    });

    const float cellArea = box.cellSize * box.cellSize;
    RestingLiquid liquid{static_cast<float>(cells) * cellArea * box.cellSize, box.toWorld(box.size() / 2.0F)};
    float area = box.size().x * box.size().z;
    if (fill.level && surface.w > 0) {
        area = static_cast<float>(surface.w) * cellArea;
        liquid.middle = {surface.x / surface.w, *fill.level, surface.z / surface.w};
        liquid.depth = std::max(*fill.level - lowest, box.cellSize);
    } else {
        // A block spreads over the box's floor.
        liquid.depth = std::max(liquid.volume / area, box.cellSize);
        liquid.middle.y += liquid.depth - box.size().y / 2;
    }
    liquid.reach = std::sqrt(area / std::numbers::pi_v<float>);
    return liquid;
}

} // namespace

Tank makeTank(std::span<const PlacedMesh> walls, const Box& box, const Fill& fill) {
    // A level that is typed onto a layer of nodes must not wet the cells above by rounding.
    constexpr float slack = 1e-3F;
    const auto level =
        fill.level ? std::optional((*fill.level - box.corner.y) / box.cellSize - slack) : std::nullopt;
    const SceneSurvey seen = survey(walls, box);
    const Pouring pouring = pour(seen, level, fill.holder);
    const std::vector<int> anchors = anchorsIn(seen, pouring.room);
    const std::vector<float> distances = wallsOf(seen, anchors, pouring.expected);

    Tank tank{volumeOf(box, distances), Image({box.cells.x, box.cells.y * box.cells.z}, 1)};
    if (level) {
        fillCells(seen.lattice, soakedOf(seen, anchors, pouring.wet, distances, *level), *level, tank);
    } else {
        fillBlock(fill, tank);
    }
    tank.liquid = measure(tank, fill);
    if (const std::optional<Pouring::Leak>& leak = pouring.leak) {
        tank.leak = {box.toWorld(glm::vec3(seen.lattice.placeOf(leak->node)) * box.cellSize)};
        if (leak->sill) {
            tank.leak->place.y = box.corner.y + *leak->sill * box.cellSize;
            tank.leak->sill = tank.leak->place.y;
        }
    }
    return tank;
}

DistanceVolume makeDistanceAround(const PlacedMesh& mesh, float cellSize) {
    constexpr float margin = 4;
    constexpr float mostCells = 1 << 21;
    const PlacedMesh::Bounds bounds = mesh.bounds();

    const auto cellsOf = [&](float size) {
        return glm::ceil((bounds.greatest - bounds.least) / size) + 2 * margin;
    };
    while (cellsOf(cellSize).x * cellsOf(cellSize).y * cellsOf(cellSize).z > mostCells) {
        cellSize *= 1.1F;
    }
    const Box box{(bounds.least + bounds.greatest - cellsOf(cellSize) * cellSize) / 2.0F, glm::mat3(1),
                  cellsOf(cellSize), cellSize};
    const SceneSurvey seen = survey({&mesh, 1}, box);
    return volumeOf(box, wallsOf(seen, anchorsIn(seen, spacesOf(seen).open), Flags(seen.lattice.count())));
}

} // namespace seafire
