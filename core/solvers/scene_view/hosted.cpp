#include "core/solvers/scene_view/hosted.h"

#include "core/solvers/buffers.h"
#include "core/solvers/camera.h"
#include "core/solvers/scene_view/surface.h"

namespace seafire {
namespace {

Access pictureField(const NodeBuilder& node, const std::string& name, Format format, bool array = false) {
    return {name, node.add({.name = name, .grid = pictureGrid("beauty"), .format = format, .array = array}),
            Access::anywhere};
}

std::optional<HostedView::Floor> floorOf(const NodeBuilder& node) {
    if (node.text("floor") == "none") {
        return std::nullopt;
    }
    const auto number = [&](const char* name) { return static_cast<float>(node.number(name)); };
    return HostedView::Floor{number("floor_height"),
                             node.color("floor_color"),
                             number("floor_reflection"),
                             number("floor_roughness"),
                             number("floor_tiles"),
                             number("floor_radius"),
                             node.vector("target") * glm::vec2(1, -1)};
}

FieldId addPanorama(const NodeBuilder& node, const Set& set, const SkyPort& sky) {
    const int rows = set.quality.detailed ? 1024 : 256;
    const FieldId panorama = node.scratch("panorama", {{2 * rows, rows}}, Format::RGBA16F);
    PassWriter(node.plan().init, set.scope)
        .stage("sky")
        .map("sky/panorama", sky.reads, {{"panorama", panorama}});
    return panorama;
}

/// Puts the liquid's shadow, caustics and glow on the game's scene.
ViewLayer addCastLight(const NodeBuilder& node, const Set& set, ViewLayer scene) {
    const Access relit = pictureField(node, "relit", Format::RGBA16F);
    PassWriter(node.plan().view, set.scope)
        .stage("cast light")
        .map("scene_view/relight",
             set.lights + Accesses{{"behind", scene.light}, {"behindDepth", scene.depth, Access::anywhere}},
             {relit});
    return {relit.field, scene.depth};
}

/// Shades the beads as a cut-out, and keeps them where they are nearer than the game's scene.
ViewLayer addBeads(const NodeBuilder& node, const Set& set, ViewLayer behind) {
    const Access claim = pictureField(node, "claim", Format::R32UI, true);
    const Access lit = pictureField(node, "lit", Format::RGBA16F);
    const Access depth = pictureField(node, "depth", Format::R32F);
    const ViewLayer merged{pictureField(node, "merged", Format::RGBA16F).field,
                           pictureField(node, "merged_depth", Format::R32F).field};

    PassWriter view(node.plan().view, set.scope);
    view.stage("particles").each("scene_view/splat", set.particles->capacity, set.beads, {claim}).clears =
        true;
    view.stage("shade").map("scene_view/shade",
                            Accesses{claim, set.beads.front()} + set.beadLight + set.lights, {lit, depth},
                            {{"CUT_OUT", 1}});
    view.stage("compose").map("scene_view/merge",
                              {lit, depth, {"behind", behind.light}, {"behindDepth", behind.depth}},
                              {{"merged", merged.light}, {"mergedDepth", merged.depth}});
    return merged;
}

} // namespace

bool isHosted(const NodeBuilder& node) {
    return node.options().engineSlots > 0 && !node.inputs<ParticlesPort>("particles").empty();
}

ScenePort addHostedView(const NodeBuilder& node, Set& set, std::vector<MeshPort> meshes) {
    Plan& plan = node.plan();
    HostedView hosted{.camera = static_cast<int>(plan.parameters.size()),
                      .behind = pictureField(node, "behind", Format::RGBA16F).field,
                      .behindDepth = pictureField(node, "behind_depth", Format::R32F).field,
                      .meshes = std::move(meshes),
                      .sky = node.input<SkyPort>("sky"),
                      .floor = floorOf(node)};
    for (const char* name : {"host_eye", "host_forward", "host_right", "host_up"}) {
        node.derive(set.scope, name, glm::vec3(0));
    }
    node.derive(set.scope, "host_casting", 1.0F);
    set.scope.constants["HAS_GROUND"] = 0;
    if (set.asSurface) {
        // Only meshes and beads are in the shadow map.
        set.scope.constants["SHADOW_CELLS"] = set.quality.shadowCells = 1;
    }
    set.scope.constants.insert(
        {{"HOSTED", 1}, {"MIRRORED", 0}, {"CUT_OUT", 0}, {"HAS_FLOOR", 0}, {"SAMPLES_ACROSS", 1}});

    hosted.panorama = addPanorama(node, set, hosted.sky);
    addLighting(node, set);
    const ViewLayer behind = addCastLight(node, set, {hosted.behind, hosted.behindDepth});
    const ViewLayer drawn = set.asSurface ? addSurface(node, set, {.grid = pictureGrid("beauty")}, behind)
                                          : addBeads(node, set, behind);
    hosted.light = drawn.light;
    hosted.depth = drawn.depth;

    plan.projection = orbitCamera(node, glm::vec2(0), 0);
    plan.particles = std::make_shared<const ShownParticles>(
        ShownParticles{.source = *set.particles,
                       .view = node.id(),
                       .hosted = std::make_shared<const HostedView>(std::move(hosted))});
    return {node.id(), drawn.light, drawn.light};
}

} // namespace seafire
