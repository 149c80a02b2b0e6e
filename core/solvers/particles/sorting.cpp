#include "core/solvers/particles/sorting.h"

namespace seafire {

Sorted addSorted(const NodeBuilder& node, const Swarm& swarm) {
    constexpr int tileSide = 4;
    const glm::ivec3 tiles = (swarm.cells() + tileSide - 1) / tileSide;
    return {tiles, PrefixSum(node, "starts", volumeOf(tiles * tileSide) + 1),
            addList(node, swarm, "points", Format::RGBA32F), addList(node, swarm, "motions", Format::RGBA32F),
            addList(node, swarm, "origins", Format::R32I)};
}

void appendSort(const NodeBuilder& node, PassWriter& step, const Swarm& swarm, const Sorted& sorted) {
    const int slots = swarm.port.capacity;
    const Access starts = sorted.starts.array();
    const Access arrivals = addList(node, swarm, "arrivals", Format::R32I);
    const Access roll = addList(node, swarm, "roll", Format::R32I);
    step.stage("sort");
    step.each("particles/sort_count", slots, {swarm.places()}, {starts, arrivals}).clears = true;
    sorted.starts.append(step);
    step.each("particles/sort_list", slots, {swarm.places(), starts, arrivals}, {roll});
    step.each("particles/sort_arrange", slots, {swarm.places(), swarm.velocities(), starts, arrivals, roll},
              {sorted.points, sorted.motions, sorted.origins});
}

} // namespace seafire
