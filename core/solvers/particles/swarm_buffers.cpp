#include "core/solvers/buffers.h"
#include "core/solvers/particles/swarm.h"

namespace seafire {
namespace {

/// A list has no picture of its own, so it shows how much liquid lies behind each cell of the slice.
void addParticleList(const NodeBuilder& node, const Swarm& swarm, const Grid& slice) {
    const ParticlesPort& port = swarm.port;
    addBuffer(node, swarm.scope,
              {.name = "particles",
               .unit = "m",
               .channels = 3,
               .scale = port.tank.reach,
               .grid = slice,
               .kernel = "particles/look_through",
               .reads = {{"amount", port.fullness}},
               .constants = {{"IN_METRES", 1}}});
    Buffer& buffer = node.plan().buffers.back();
    buffer.raw = addById(node, port, "by_id", port.places);
    buffer.list = true;
}

void addClamps(const NodeBuilder& node, const Swarm& swarm, const Grid& slice) {
    const FieldId clamps = node.scratchArray("clamps", swarm.cells(), Format::R32I);
    PassWriter(node.plan().view, swarm.scope)
        .stage("clamps")
        .each("particles/count_clamps", swarm.port.capacity, {swarm.places(), swarm.velocities()},
              {{"clamps", clamps}})
        .clears = true;
    addBuffer(node, swarm.scope,
              {.name = "clamps",
               .scale = 10,
               .grid = slice,
               .kernel = "particles/look_through",
               .reads = {{"amount", clamps}},
               .constants = {{"IN_METRES", 0}}});
}

void addMonitor(const NodeBuilder& node, const Swarm& swarm) {
    constexpr glm::ivec2 lanes(64);
    const FieldId parts = node.scratch("particle_health", {lanes}, Format::RGBA32F);
    PassWriter view(node.plan().view, swarm.scope);
    view.stage("health").map("particles/health", {swarm.velocities()}, {{"health", parts}});
    node.plan().monitors.water = appendSum(node, view, "particle_health", parts);
}

} // namespace

FieldId addById(const NodeBuilder& node, const ParticlesPort& port, const std::string& name, FieldId values) {
    const FieldId list =
        node.scratchArray(name, {port.capacity, 1, 1}, Format::RGBA32F, node.plan().fields[values].unit);
    PassWriter(node.plan().view, {node.id()})
        .stage("particles")
        .each("particles/by_id", port.capacity, {{"places", port.places}, {"values", values}},
              {{"list", list}})
        .clears = true;
    return list;
}

Grid sliceGrid(const NodeBuilder& node, const Box& box) {
    const std::string& axis = node.text("slice_axis");
    const glm::ivec2 size(axis == "x" ? box.cells.z : box.cells.x, axis == "y" ? box.cells.z : box.cells.y);
    return {.size = size, .extent = glm::vec2(size) * box.cellSize};
}

void addPressureBuffer(const NodeBuilder& node, const Swarm& swarm, const std::string& kernel,
                       const Access& source) {
    const ParticlesPort& port = swarm.port;
    const auto typical = static_cast<float>(port.liquid.density * gravity * port.tank.depth / 2);
    addBuffer(node, swarm.scope,
              {"pressure",
               "Pa",
               1,
               BufferStyle::Diverging,
               typical,
               sliceGrid(node, port.tank.box),
               kernel,
               {source}});
}

void addSwarmBuffers(const NodeBuilder& node, const Swarm& swarm) {
    const ParticlesPort& port = swarm.port;
    const Grid slice = sliceGrid(node, port.tank.box);
    addBuffer(node, swarm.scope,
              {"velocity",
               "m/s",
               3,
               BufferStyle::Velocity,
               0.5F,
               slice,
               "particles/slice_velocity",
               {{"centred", port.gridVelocity}}});
    addBuffer(node, swarm.scope,
              {"sdf", "m", 1, BufferStyle::Diverging, 2 * port.tank.box.cellSize, slice,
               "particles/slice_distance", swarm.solids});
    addParticleList(node, swarm, slice);
    addClamps(node, swarm, slice);
    addMonitor(node, swarm);
}

} // namespace seafire
