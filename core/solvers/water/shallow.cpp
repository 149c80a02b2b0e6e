#include "core/solvers/buffers.h"
#include "core/solvers/water/water.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;

/// The share of a cell that the fastest wave may cross in a substep.
constexpr double courant = 0.9;
constexpr int mostSubsteps = 1000;

Result<int> countSubsteps(const NodeBuilder& node, const DomainPort& domain) {
    const double fastest = node.number("top_speed") + std::sqrt(gravity * node.number("top_depth"));
    const double needed = std::ceil(fastest * node.plan().stepSeconds / (courant * domain.cellSize));
    if (needed > mostSubsteps) {
        return failure(
            problem("shallow.substeps",
                    "a step would take %1 substeps, and the limit is %2; lower the top speed or the "
                    "top depth, or use larger cells or a shorter step",
                    needed, mostSubsteps)
                .on(node.id(), "top_speed"));
    }
    return static_cast<int>(needed);
}

/// The thickness at which a wide puddle's weight balances the pull of its rim.
double puddleDepth(const Liquid& liquid, double contactAngle) {
    return 2 * std::sqrt(liquid.tension / (liquid.density * gravity)) * std::sin(contactAngle / 2);
}

Scope bindConstants(const NodeBuilder& node, const WaterPort& water, int substeps) {
    Scope scope = node.bind(water.tracking.domain.scope);
    const auto derive = [&](const std::string& name, double value) {
        node.derive(scope, name, static_cast<float>(value));
    };
    derive("gravity", gravity);
    derive("substep_s", node.plan().stepSeconds / substeps);
    derive("film_drag", 3 * water.liquid.kinematicViscosity() * node.number("viscosity_gain"));
    derive("bed_drag", gravity * std::pow(node.number("roughness"), 2));
    derive("puddle_depth", puddleDepth(water.liquid, glm::radians(node.number("contact_angle"))));
    return scope;
}

void appendSubstep(PassWriter& step, FieldId columns, FieldId drive) {
    for (const int alongY : {0, 1}) {
        step.stage(alongY == 0 ? "flow along x" : "flow along y")
            .map("shallow/sweep", {{"columns", columns, 2}, {"drive", drive}}, {{"columns", columns}},
                 {{"ALONG_Y", alongY}});
    }
}

} // namespace

Built buildShallowWater(const NodeBuilder& node) {
    WaterPort water{node.input<TrackingPort>("tracking"), liquidOf(node)};
    const DomainPort& domain = water.tracking.domain;
    const Result<int> substeps = countSubsteps(node, domain);
    if (!substeps) {
        return failure(substeps.error());
    }
    const Scope scope = bindConstants(node, water, *substeps);

    const Grid grid{domain.flowCells, domain.dyeGrid.wrap, domain.extent};
    const FieldId surface = node.state("surface", grid, Format::RGBA32F);
    const FieldId cover = node.state("cover", grid, Format::RG32F);
    const FieldId clamps = node.state("clamps", grid, Format::R32F);
    const FieldId bed = node.scratch("bed", grid, Format::R32F, "m");
    const FieldId columns = node.scratch("columns", grid, Format::RGBA32F);
    const FieldId drive = node.scratch("drive", grid, Format::RGBA32F);

    PassWriter init(node.plan().init, scope);
    init.stage("fill").map("shallow/fill", {}, {{"surface", surface}, {"cover", cover}});
    init.map("shallow/reseat", {{"surface", surface}}, {{"surface", surface}}).afterEdit = true;

    PassWriter step(node.plan().step, scope);
    step.stage("bed and sources")
        .map("shallow/gather",
             {{"surface", surface},
              {"tracking", water.tracking.map, anywhere},
              {"tint", water.tracking.tint, anywhere}},
             {{"columns", columns}, {"drive", drive}, {"bed", bed}});
    step.loop(*substeps, [&] { appendSubstep(step, columns, drive); });
    step.stage("surface").map("shallow/publish", {{"columns", columns}, {"bed", bed}, {"clamps", clamps}},
                              {{"surface", surface}, {"clamps", clamps}});
    step.stage("foam").map("shallow/cover", {{"surface", surface, 1}, {"cover", cover, anywhere}},
                           {{"cover", cover}});

    water.surface = surface;
    water.cover = cover;
    water.obstacles = scope.inputs.at("in_obstacles");
    water.restLevel = static_cast<float>(node.number("level"));
    water.level = scope.constants.at("has_terrain") == 0;
    const auto typicalDepth = static_cast<float>(node.number("top_depth") / 2);
    Built outputs = offerWater(node, scope, water, 1, typicalDepth);
    addBuffer(node, scope, fromChannel({"level", "m", 1, BufferStyle::Diverging, typicalDepth, grid}, surface));
    addBuffer(node, scope, fromChannel({"wetness", "", 1, BufferStyle::Grey, 1, grid}, cover, 1));
    addBuffer(node, scope, fromChannel({"clamps", "", 1, BufferStyle::Heat, 10, grid}, clamps));
    return outputs;
}

} // namespace seafire
