#include "core/solvers/buffers.h"
#include "core/solvers/camera.h"
#include "core/solvers/sky.h"
#include "core/solvers/water/caustics.h"

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;

Scope scopeOf(const NodeBuilder& node, const WaterPort& water, const SkyPort& sky, bool glows) {
    Scope inherited = water.tracking.domain.scope;
    inherited.parameters.insert(sky.scope.parameters.begin(), sky.scope.parameters.end());
    inherited.constants.insert(sky.scope.constants.begin(), sky.scope.constants.end());
    Scope scope = node.bind(inherited);
    scope.inputs["in_obstacles"] = water.obstacles;
    scope.constants.insert({{"HAS_POSTS", !water.obstacles.functions.empty()},
                            {"HAS_COVER", water.cover.has_value()},
                            {"HAS_GLOW", glows},
                            {"LEVEL_BED", water.level}});
    node.derive(scope, "rest_level", water.restLevel);
    node.derive(scope, "liquid_index", glm::vec3(water.liquid.index));
    node.derive(scope, "liquid_absorption", glm::vec3(water.liquid.absorption()));
    node.derive(scope, "liquid_scattering", glm::vec3(water.liquid.scattering));
    return scope;
}

/// A Look's light, and a blurred copy for what it falls on.
std::vector<Access> glowOf(const NodeBuilder& node, PassWriter& view, FieldId composite) {
    constexpr int haloBlock = 8;
    Grid grid = node.plan().fields[composite].grid;
    grid.size = (grid.size + haloBlock - 1) / haloBlock;
    const Access glow{"glow", composite, anywhere};
    const Access halo{"halo", node.scratch("halo", grid, Format::RGBA16F), anywhere};
    view.map("water_view/halo", {glow}, {halo});
    return {glow, halo};
}

} // namespace

Built buildWaterView(const NodeBuilder& node) {
    Plan& plan = node.plan();
    const auto water = node.input<WaterPort>("water");
    const auto sky = node.input<SkyPort>("sky");
    const std::vector<SurfacePort> looks = node.inputs<SurfacePort>("surface");
    const DomainPort& domain = water.tracking.domain;
    const Scope scope = scopeOf(node, water, sky, !looks.empty());
    plan.projection = orbitCamera(node, domain.extent, water.restLevel);

    const Field solved = plan.fields[water.surface];
    const Access surface{"surface", water.surface, anywhere};
    const Access slope{"slope", node.scratch("slope", solved.grid, Format::RG32F), anywhere};
    const Access bedSlope{"bedSlope", node.scratch("bed_slope", solved.grid, Format::RG32F), anywhere};
    PassWriter view(plan.view, scope);
    view.stage("caustics").map("water/slopes", {surface}, {slope, bedSlope});
    const FieldId caustics = addCaustics(node, scope, water, slope.field);

    std::vector<Access> reads = sky.reads;
    reads.insert(reads.end(), {surface, slope, bedSlope, {"caustics", caustics, anywhere}});
    if (water.cover) {
        reads.push_back({"cover", *water.cover, anywhere});
    }
    view.stage("water");
    ScenePort scene{node.id()};
    if (looks.empty()) {
        scene.composite = node.scratch("composite", domain.dyeGrid, Format::RGBA16F);
        view.map("water_view/overhead", reads, {{"composite", scene.composite}});
    } else {
        scene = {looks.front().scope.node, looks.front().composite};
        const std::vector<Access> glow = glowOf(node, view, scene.composite);
        reads.insert(reads.end(), glow.begin(), glow.end());
    }
    scene.radiance = node.scratch("radiance", pictureGrid("beauty"), Format::RGBA16F);
    view.map("water_view/camera", reads, {{"radiance", scene.radiance}});

    plan.water = {.solver = water.solver,
                  .view = node.id(),
                  .liquid = water.liquid,
                  .surface = water.surface,
                  .cover = water.cover,
                  .caustics = caustics,
                  .glow = looks.empty() ? std::nullopt : std::optional(scene.composite),
                  .toSun = sky.toSun,
                  .sunColor = sky.sunColor,
                  .zenithColor = sky.zenithColor,
                  .horizonColor = sky.horizonColor,
                  .bedColor = node.color("bed_color")};
    return scene;
}

} // namespace seafire
