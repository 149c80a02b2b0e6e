#include "core/solvers/buffers.h"
#include "core/solvers/water/water.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;

/// The share of a cell that the fastest wave may cross in a substep.
constexpr double courant = 0.9;
constexpr int mostSubsteps = 1000;

/// How surface tension shapes the edge of a puddle. By default it does not.
struct Rim {
    double puddleDepth = 0; ///< At which a wide puddle's weight balances the pull of its rim.
    double cells = 0;       ///< The length over which the surface curves down.
    double stiffness = 1;   ///< How much faster than long waves this makes the shortest ripples.
};

Rim rimOf(const NodeBuilder& node, const WaterPort& water) {
    const double angle = glm::radians(node.number("contact_angle"));
    if (angle == 0) {
        return {};
    }
    // A narrower rim would catch on the grid, and a wider one would cost many substeps.
    constexpr double leastCells = 1.2;
    constexpr double mostCells = 2;
    constexpr double sharpestCurvature = 16.0 / 3; // Of the nine-point stencil.
    const double capillaryLength = std::sqrt(water.liquid.tension / (water.liquid.density * gravity));
    const double cells = std::clamp(capillaryLength / water.tracking.domain.cellSize, leastCells, mostCells);
    return {2 * capillaryLength * std::sin(angle / 2), cells,
            std::sqrt(1 + sharpestCurvature * cells * cells)};
}

Result<int> countSubsteps(const NodeBuilder& node, const DomainPort& domain, const Rim& rim) {
    const double wave = rim.stiffness * std::sqrt(gravity * node.number("top_depth"));
    // Both axes work from one reading of the curvature, which is stable only for half as long.
    const double fastest = std::max(node.number("top_speed") + wave, rim.cells > 0 ? 2 * wave : 0);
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

Scope bindConstants(const NodeBuilder& node, const WaterPort& water, const Rim& rim, int substeps) {
    Scope scope = node.bind(water.tracking.domain.scope);
    const auto derive = [&](const std::string& name, double value) {
        node.derive(scope, name, static_cast<float>(value));
    };
    derive("gravity", gravity);
    derive("substep_s", node.plan().stepSeconds / substeps);
    derive("film_drag", 3 * water.liquid.kinematicViscosity() * node.number("viscosity_gain"));
    derive("bed_drag", gravity * std::pow(node.number("roughness"), 2));
    derive("puddle_depth", rim.puddleDepth);
    derive("rim_cells", rim.cells);
    derive("stiffness", rim.stiffness);
    return scope;
}

/// Both axes in one dispatch. On a small grid short marches keep more of the GPU busy.
void sweepInWindows(PassWriter& step, FieldId columns, FieldId drive, glm::ivec2 cells) {
    const bool large = cells.x * cells.y > 256 * 256;
    Pass& pass = step.stage("flow along x + flow along y")
                     .map("shallow/sweep_window", {{"columns", columns, 2}, {"drive", drive, 2}},
                          {{"columns", columns}}, {{"STRIDES", large ? 4 : 1}});
    pass.kind = Pass::Kind::Compute;
    pass.tileSize = large ? 28 : 14;
}

void appendSubstep(const NodeBuilder& node, PassWriter& step, FieldId columns, FieldId drive,
                   const Rim& rim) {
    step.loop(rim.cells > 0 ? 1 : 0, [&] {
        step.stage("surface tension")
            .map("shallow/tension", {{"columns", columns, 1}, {"drive", drive}}, {{"columns", columns}});
    });
    if (node.options().pipeline == Pipeline::Tuned) {
        sweepInWindows(step, columns, drive, node.plan().fields[columns].grid.size);
        return;
    }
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
    const Rim rim = rimOf(node, water);
    const Result<int> substeps = countSubsteps(node, domain, rim);
    if (!substeps) {
        return failure(substeps.error());
    }
    const Scope scope = bindConstants(node, water, rim, *substeps);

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
    step.loop(*substeps, [&] { appendSubstep(node, step, columns, drive, rim); });
    step.stage("surface").map("shallow/publish", {{"columns", columns}, {"bed", bed}, {"clamps", clamps}},
                              {{"surface", surface}, {"clamps", clamps}});
    step.stage("foam").map("shallow/cover",
                           {{"surface", surface, 1}, {"cover", cover, anywhere}, {"drive", drive}},
                           {{"cover", cover}});

    water.surface = surface;
    water.cover = cover;
    water.obstacles = scope.inputs.at("in_obstacles");
    water.restLevel = static_cast<float>(node.number("level"));
    water.level = scope.constants.at("has_terrain") == 0;
    const auto typicalDepth = static_cast<float>(node.number("top_depth") / 2);
    Built outputs = offerWater(node, scope, water, 1, typicalDepth);
    addBuffer(node, scope,
              fromChannel({"level", "m", 1, BufferStyle::Diverging, typicalDepth, grid}, surface));
    addBuffer(node, scope, fromChannel({"wetness", "", 1, BufferStyle::Grey, 1, grid}, cover, 1));
    addBuffer(node, scope, fromChannel({"clamps", "", 1, BufferStyle::Heat, 10, grid}, clamps));
    return outputs;
}

} // namespace seafire
