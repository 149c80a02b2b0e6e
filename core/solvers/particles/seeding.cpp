#include "core/solvers/particles/seeding.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>

namespace seafire {
namespace {

/// An init pass runs when its first write is new. This field is new whenever the filling would differ.
FieldId addStamp(const NodeBuilder& node, const Swarm& swarm) {
    const TankPort& tank = swarm.port.tank;
    XXH64_hash_t hash = node.plan().seed;
    const auto mixIn = [&](const auto& value) { hash = XXH3_64bits_withSeed(&value, sizeof(value), hash); };
    mixIn(tank.box);
    mixIn(tank.level);
    mixIn(tank.blockLeast);
    mixIn(tank.blockGreatest);
    mixIn(swarm.port.capacity);
    mixIn(swarm.scope.constants.at("SHAKEN"));
    for (const Image* image : {&tank.walls->distances, tank.filled.get()}) {
        hash = XXH3_64bits_withSeed(image->samples.data(), image->samples.size() * sizeof(float), hash);
    }
    return node.scratchArray(fmt::format("filling_{:016x}", hash), glm::ivec3(1), Format::R32F);
}

} // namespace

int64_t mostSeeded(const TankPort& tank) {
    const std::vector<float>& cells = tank.filled->samples;
    return particlesPerCell * std::count_if(cells.begin(), cells.end(), [](float cell) { return cell > 0; });
}

FieldId appendSeeding(const NodeBuilder& node, const Swarm& swarm, const Sorted& sorted,
                      const std::vector<Access>& stale) {
    const TankPort& tank = swarm.port.tank;
    std::vector<Pass>& passes = node.plan().init.passes;
    const size_t first = passes.size();
    const int cells = volumeOf(swarm.cells());
    const Access starts = sorted.starts.array();

    Scope scope = swarm.scope;
    node.derive(scope, "block_least", tank.blockLeast / tank.box.cellSize);
    node.derive(scope, "block_greatest", tank.blockGreatest / tank.box.cellSize);
    PassWriter init(node.plan().init, scope);
    std::vector<Access> zeroed = stale;
    zeroed.insert(zeroed.end(), {starts, swarm.velocities()});
    init.stage("fill")
        .each("particles/seed", cells, swarm.withSolids({swarm.filled}), zeroed, {{"PLACING", 0}})
        .clears = true;
    sorted.starts.append(init);
    init.each("particles/seed", cells, swarm.withSolids({swarm.filled, starts}),
              {swarm.places(), {"fullness", swarm.port.fullness}}, {{"PLACING", 1}})
        .clears = true;

    const FieldId stamp = addStamp(node, swarm);
    for (size_t index = first; index < passes.size(); ++index) {
        passes[index].writes.insert(passes[index].writes.begin(), stamp);
    }
    return stamp;
}

} // namespace seafire
