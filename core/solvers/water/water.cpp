#include "core/solvers/water/water.h"

#include "core/solvers/buffers.h"

namespace seafire {
namespace {

FlowPort addMotion(const NodeBuilder& node, const Scope& scope, const WaterPort& water) {
    const DomainPort& domain = water.tracking.domain;
    const FieldId motion = node.state("motion", domain.flowGrid(), Format::RGBA32F);
    const auto unheated = std::make_shared<const Image>(glm::ivec2(1), 1);
    const FieldId heat = node.add({.name = "heat", .format = Format::R32F, .pixels = {unheated}});
    PassWriter(node.plan().step, scope)
        .stage("shear")
        .map("water/motion", {{"surface", water.surface, Access::anywhere}}, {{"motion", motion}});

    const Grid cells{domain.flowCells, domain.dyeGrid.wrap, domain.extent};
    addBuffer(node, scope, fromChannel({"shear", "1/s", 1, BufferStyle::Heat, 5, cells}, motion, 2));
    addBuffer(node, scope, fromChannel({"curl", "1/s", 1, BufferStyle::Diverging, 5, cells}, motion, 3));
    return {domain, motion, heat, water.obstacles, water.tracking};
}

} // namespace

Built offerWater(const NodeBuilder& node, const Scope& scope, const WaterPort& water, int heightChannel,
                 float heightScale) {
    Plan& plan = node.plan();
    const Grid grid = plan.fields[water.surface].grid;
    const auto add = [&](const BufferRecipe& recipe) { addBuffer(node, scope, recipe); };
    const Access surface{"surface", water.surface, 1};
    const BufferStyle style = heightChannel == 0 ? BufferStyle::Diverging : BufferStyle::Heat;
    add(fromChannel({"height", "m", 1, style, heightScale, grid}, water.surface, heightChannel));
    add({"normal", "", 3, BufferStyle::Normal, 1, grid, "water/normal", {surface}});
    add({"velocity", "m/s", 2, BufferStyle::Velocity, 0.3F, grid, "water/velocity", {surface}});
    if (water.cover) {
        add(fromChannel({"foam", "", 1, BufferStyle::Heat, 0.5F, grid}, *water.cover));
    }
    PassWriter view(plan.view, {node.id()});
    plan.monitors.water = appendSum(node, view.stage("health"), "total", water.surface);

    WaterPort offered = water;
    offered.solver = node.id();
    NodeBuilder::Ports ports = {{"water", offered}};
    if (node.feeds("flow")) {
        ports["flow"] = addMotion(node, scope, water);
    }
    return ports;
}

} // namespace seafire
