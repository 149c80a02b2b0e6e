#include "core/solvers/pbf/neighbourhood.h"

#include "core/solvers/particles/sources.h"

namespace seafire {

Neighbourhood addNeighbourhood(const NodeBuilder& node, const Swarm& swarm) {
    // A row of counts, and room for twice the neighbours that a particle has at rest, four to a row.
    constexpr int rows = 16;
    return {addSorted(node, swarm),
            {"neighbours", node.scratchArray("neighbours", {swarm.port.capacity, rows, 1}, Format::RGBA32F)},
            addList(node, swarm, "planes", Format::RGBA32F),
            addList(node, swarm, "contacts", Format::RGBA32F)};
}

void appendNeighbourhood(const NodeBuilder& node, PassWriter& step, const Swarm& swarm,
                         const Neighbourhood& around) {
    const int slots = swarm.port.capacity;
    const std::vector<Access> sorted = {around.sorted.starts.array(), around.sorted.points};
    appendSort(node, step, swarm, around.sorted);
    step.stage("neighbours").each("pbf/find_neighbours", slots, sorted, {around.neighbours});
    step.stage("walls").each("pbf/find_walls", slots, swarm.withSolids(sorted),
                             {around.planes, around.contacts});
    for (const NozzlePort& nozzle : node.inputs<NozzlePort>("emitters")) {
        writerFor(node, swarm, nozzle.scope).stage("emit").each("pbf/bore", slots, sorted, {around.contacts});
    }
}

} // namespace seafire
