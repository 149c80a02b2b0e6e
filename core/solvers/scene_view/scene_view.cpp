#include "core/plan/assets.h"
#include "core/solvers/camera.h"
#include "core/solvers/particles/swarm.h"
#include "core/solvers/scene_view/hosted.h"
#include "core/solvers/scene_view/surface.h"
#include "core/solvers/sky.h"

#include <glm/glm.hpp>

#include <bit>

namespace seafire {
namespace {

/// A box along the world's axes that grows to hold others.
struct Bounds {
    glm::vec3 least{std::numeric_limits<float>::max()};
    glm::vec3 greatest{std::numeric_limits<float>::lowest()};

    template <typename ToWorld>
    void add(glm::vec3 from, glm::vec3 to, const ToWorld& toWorld) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 point =
                toWorld(glm::mix(from, to, glm::vec3(corner % 2, corner / 2 % 2, corner / 4 % 2)));
            least = glm::min(least, point);
            greatest = glm::max(greatest, point);
        }
    }
};

ViewQuality qualityOf(const NodeBuilder& node) {
    const std::string& chosen = node.text("quality");
    if (chosen == "draft" || (chosen == "auto" && node.options().software)) {
        return {.mirrorHalvings = 2,
                .fogHalvings = 2,
                .fogSteps = 8,
                .shadowCells = 512,
                .shadowTaps = 2,
                .spillCells = 10,
                .smoothingTaps = 6,
                .volumeSteps = 18,
                .pictureSteps = 5,
                .sunCells = 96,
                .detailed = false};
    }
    if (chosen == "fine") {
        return {.samplesAcross = 2,
                .mirrorHalvings = 0,
                .fogSteps = 64,
                .shadowCells = 4096,
                .shadowTaps = 8,
                .smoothingTaps = 16,
                .volumeSteps = 120,
                .pictureSteps = 20,
                .sunCells = 768};
    }
    return {.fogSteps = 32, .shadowCells = 2048, .shadowTaps = 6};
}

/// The liquid's walls and obstacles are drawn without being wired here too.
std::vector<MeshPort> meshesOf(const NodeBuilder& node, const std::optional<ParticlesPort>& particles) {
    std::vector<MeshPort> meshes;
    const auto add = [&](const std::vector<MeshPort>& more) {
        for (const MeshPort& mesh : more) {
            const auto same = [&](const MeshPort& other) { return other.node == mesh.node; };
            if (mesh.finish.kind != Finish::Kind::Hidden &&
                std::none_of(meshes.begin(), meshes.end(), same)) {
                meshes.push_back(mesh);
            }
        }
    };
    add(node.inputs<MeshPort>("scenery"));
    if (particles) {
        add(particles->tank.meshes);
        add(particles->obstacles);
    }
    return meshes;
}

void deriveBounds(const NodeBuilder& node, Set& set, const std::vector<MeshPort>& meshes) {
    const auto distance = static_cast<float>(node.number("distance"));
    Bounds bounds;
    if (set.particles) {
        const Box& box = set.particles->tank.box;
        bounds.add(glm::vec3(0), box.size(), [&](glm::vec3 own) { return box.toWorld(own); });
    }
    for (const MeshPort& mesh : meshes) {
        const MeshArrays& arrays = node.assets().meshArrays.arraysOf(mesh.mesh);
        bounds.add(arrays.least, arrays.greatest, [&](glm::vec3 point) {
            return mesh.axes * (mesh.toOwn * point + mesh.ownOffset) + mesh.position;
        });
    }
    // Only the GPU knows where a moving mesh has gone, so its shadow gets all that the camera takes in.
    if (bounds.least.x > bounds.greatest.x ||
        std::any_of(meshes.begin(), meshes.end(), std::mem_fn(&MeshPort::moves))) {
        const glm::vec2 target = node.vector("target");
        bounds.add(glm::vec3(-distance / 2), glm::vec3(distance / 2),
                   [&](glm::vec3 offset) { return offset + glm::vec3(target.x, 0, -target.y); });
    }
    node.derive(set.scope, "scene_middle", (bounds.least + bounds.greatest) / 2.0F);
    node.derive(set.scope, "scene_radius", glm::distance(bounds.least, bounds.greatest) / 2);
}

float beadRadiusOf(const NodeBuilder& node, const ParticlesPort& liquid) {
    return static_cast<float>(node.number("size")) * liquid.spacing / 2;
}

void deriveLiquid(const NodeBuilder& node, Scope& scope, const ParticlesPort& liquid) {
    const TankPort& tank = liquid.tank;
    const bool opaque = std::none_of(tank.meshes.begin(), tank.meshes.end(), [](const MeshPort& mesh) {
        return mesh.finish.kind == Finish::Kind::Glass || mesh.finish.kind == Finish::Kind::Hidden;
    });
    scope.constants.insert({{"CAPACITY", liquid.capacity},
                            {"SLOT_BITS", std::bit_width(static_cast<unsigned>(liquid.capacity))},
                            {"OPAQUE_WALLS", opaque}});
    deriveTank(node, scope, tank);
    node.derive(scope, "bead_radius", beadRadiusOf(node, liquid));
}

Prop propOf(const NodeBuilder& node, const Scope& shared, const MeshPort& mesh) {
    const MeshArrays& arrays = node.assets().meshArrays.arraysOf(mesh.mesh);
    Prop prop{shared,
              {{"vertex", node.fixedArray(mesh.node + "_vertices", arrays.vertices)},
               {"triangle", node.fixedArray(mesh.node + "_triangles", arrays.triangles)},
               {"normal", node.fixedArray(mesh.node + "_normals", arrays.normals)},
               {"pose", mesh.pose, Access::anywhere}},
              3 * static_cast<int>(mesh.mesh->triangles.size())};
    for (const auto& [name, value] : {std::pair{"own_x", mesh.toOwn[0]},
                                      {"own_y", mesh.toOwn[1]},
                                      {"own_z", mesh.toOwn[2]},
                                      {"own_offset", mesh.ownOffset},
                                      {"finish_color", mesh.finish.color}}) {
        node.derive(prop.scope, name, value);
    }
    node.derive(prop.scope, "finish_roughness", mesh.finish.roughness);
    prop.scope.constants["FINISH"] = static_cast<int>(mesh.finish.kind);
    return prop;
}

void addLiquid(const NodeBuilder& node, Set& set, const ParticlesPort& liquid) {
    set.particles = liquid;
    set.asSurface = node.text("draw") == "surface";
    set.emits = liquid.glow.has_value() || set.scope.constants.at("has_colors") != 0;
    set.emitters = {{"place", liquid.places}, {"velocity", liquid.velocities}};
    if (liquid.glow) {
        set.emitters.push_back({"flash", *liquid.glow});
    }
    set.scope.constants.insert({{"EMITS", set.emits}, {"HAS_FLASHES", liquid.glow.has_value()}});
    deriveLiquid(node, set.scope, liquid);
    if (set.asSurface) {
        deriveSurface(node, set, liquid);
    }
}

Set setOf(const NodeBuilder& node, const std::vector<SurfacePort>& looks) {
    // Sunlight fades to a third over this many layers of particles.
    constexpr float layersLit = 2.5F;
    const auto sky = node.input<SkyPort>("sky");
    Set set{.scope = node.bind(sky.scope), .quality = qualityOf(node), .lights = sky.reads};
    for (const ParticlesPort& liquid : node.inputs<ParticlesPort>("particles")) {
        addLiquid(node, set, liquid);
    }
    node.derive(set.scope, "light_path", set.particles ? layersLit * set.particles->spacing : 1);
    for (const SurfacePort& look : looks) {
        set.drape = {{"drape", look.composite, Access::anywhere}};
        node.derive(set.scope, "drape_extent", look.extent);
    }

    const std::vector<MeshPort> meshes =
        isHosted(node) ? std::vector<MeshPort>() : meshesOf(node, set.particles);
    const auto isGlass = [](const MeshPort& mesh) { return mesh.finish.kind == Finish::Kind::Glass; };
    deriveBounds(node, set, meshes);
    const bool beads = set.particles && !set.asSurface;
    set.scope.constants.insert({{"HAS_BEADS", beads},
                                {"HAS_SURFACE", set.asSurface},
                                {"HAS_SPILL", beads || set.emits},
                                {"HAS_GROUND", node.text("floor") == "mirror"},
                                {"HAS_MESHES", !std::all_of(meshes.begin(), meshes.end(), isGlass)},
                                {"HAS_GLASS", std::any_of(meshes.begin(), meshes.end(), isGlass)},
                                {"HAS_DRAPE", !looks.empty()},
                                {"SHADOW_CELLS", set.quality.shadowCells},
                                {"SHADOW_TAPS", set.quality.shadowTaps},
                                {"FOG_STEPS", set.quality.fogSteps},
                                {"SPILL_CELLS", set.quality.spillCells},
                                {"DETAILED", set.quality.detailed}});
    for (const MeshPort& mesh : meshes) {
        (isGlass(mesh) ? set.glass : set.opaque).push_back(propOf(node, set.scope, mesh));
    }
    return set;
}

ShownParticles inOrderOfId(const NodeBuilder& node, const Set& set, const ParticlesPort& liquid) {
    return {liquid, node.id(), addById(node, liquid, "places_by_id", liquid.places),
            addById(node, liquid, "light_by_id", set.beadLight.front().field), beadRadiusOf(node, liquid)};
}

} // namespace

Built buildSceneView(const NodeBuilder& node) {
    const std::vector<SurfacePort> looks = node.inputs<SurfacePort>("surface");
    Set set = setOf(node, looks);
    if (isHosted(node)) {
        return addHostedView(node, set, meshesOf(node, set.particles));
    }
    addLighting(node, set);
    node.plan().projection = orbitCamera(node, looks.empty() ? glm::vec2(0) : looks.front().extent, 0);
    if (set.particles) {
        node.plan().particles =
            std::make_shared<const ShownParticles>(inOrderOfId(node, set, *set.particles));
    }
    const FieldId radiance = addPicture(node, set, Eye::Direct);
    if (!looks.empty() && !set.particles) {
        return ScenePort{looks.front().scope.node, looks.front().composite, radiance};
    }
    return ScenePort{node.id(), addPicture(node, set, Eye::CutOut), radiance};
}

} // namespace seafire
