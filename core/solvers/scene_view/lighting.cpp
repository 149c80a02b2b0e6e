#include "core/solvers/scene_view/surface.h"

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;

/// Finds the liquid's surface, before anything draws its particles.
void addBody(const NodeBuilder& node, Set& set, const ParticlesPort& liquid) {
    const glm::ivec3 cells = liquid.tank.box.cells;
    const Access body{"body", node.scratchArray("body", cells, Format::RGBA32F)};
    PassWriter(node.plan().view, set.scope)
        .stage("light particles")
        .each("scene_view/body", cells.x * cells.y * cells.z,
              {{"fullness", liquid.fullness}, {"wall", liquid.tank.distance}}, {body});
    set.beads = {{"place", liquid.places}, body};
}

void addShadows(const NodeBuilder& node, Set& set) {
    const Grid grid{glm::ivec2(set.quality.shadowCells)};
    PassWriter view(node.plan().view, set.scope);
    Accesses casters;
    if (!set.opaque.empty()) {
        casters = {{"meshDepth", node.scratch("mesh_shadow", grid, Format::Depth)}};
        drawProps(node, "shadows", set.opaque, "scene_view/mesh_shadow", {}, casters, {{"GLASS", 0}});
    }
    if (!set.glass.empty()) {
        const Access stain{"stain", node.scratch("stain", grid, Format::RGBA16F), anywhere};
        drawProps(node, "shadows", set.glass, "scene_view/mesh_shadow", {}, {stain}, {{"GLASS", 1}});
        set.lights.push_back(stain);
    }
    if (set.particles && !set.asSurface) {
        casters.push_back({"beadDepth", node.scratchArray("particle_shadow", {grid.size, 1}, Format::R32UI)});
        view.stage("particle shadows")
            .each("scene_view/bead_shadow", set.particles->capacity, set.beads, {casters.back()})
            .clears = true;
    }
    const Access shadow{"shadow", node.scratch("shadow", grid, Format::RG32F), anywhere};
    view.stage("shadows").map("scene_view/shadows", casters, {shadow});
    set.lights.push_back(shadow);
}

void lightParticles(const NodeBuilder& node, Set& set, const ParticlesPort& liquid) {
    constexpr int lamps = 10;
    constexpr int lampUnits = 256;
    constexpr int particlesPerSample = 20000;
    // About two layers of particles are open to the air.
    constexpr float layersInSight = 2;
    const int stride = 1 + liquid.capacity / particlesPerSample;
    const int spillCells = set.quality.spillCells;

    Scope scope = set.scope;
    scope.constants.insert({{"LAMPS", lamps}, {"LAMP_UNITS", lampUnits}, {"LAMP_STRIDE", stride}});
    node.derive(scope, "lamp_area",
                static_cast<float>(stride) * liquid.spacing * liquid.spacing / layersInSight);
    const auto list = [&](const char* name) {
        return node.scratchArray(name, {liquid.capacity, 1, 1}, Format::RGBA32F);
    };
    set.beadLight = {{"light", list("light")}, {"sheen", list("sheen")}};
    const Access lamp{"lamp", node.scratchArray("lamps", {3 * lamps * lamps, 1, 1}, Format::R32UI)};
    const Access spill{
        "spill", node.scratch("spill", {{spillCells, spillCells * spillCells}}, Format::RGBA16F), anywhere};

    PassWriter view(node.plan().view, scope);
    view.stage("light particles")
        .each("scene_view/light_beads", liquid.capacity,
              set.lights + set.emitters + Accesses{set.beads.back()}, set.beadLight + Accesses{lamp})
        .clears = true;
    if (scope.constants.at("HAS_SPILL") != 0) {
        view.map("scene_view/spill", {lamp}, {spill});
        set.lights.push_back(spill);
    }
}

} // namespace

void drawProps(const NodeBuilder& node, const std::string& stage, const std::vector<Prop>& props,
               const std::string& kernel, const Accesses& reads, const Accesses& writes,
               const PassWriter::Constants& constants) {
    const bool sorted = node.plan().fields[writes.back().field].format == Format::Depth;
    for (const Prop& prop : props) {
        PassWriter view(node.plan().view, prop.scope);
        Pass& pass = view.stage(stage).draw(kernel, prop.vertices, prop.reads + reads, writes, constants);
        pass.clears = &prop == &props.front();
        pass.adds = !sorted;
    }
}

void addLighting(const NodeBuilder& node, Set& set) {
    if (set.particles) {
        addBody(node, set, *set.particles);
    }
    addShadows(node, set);
    if (set.particles) {
        if (set.asSurface) {
            addVolume(node, set, *set.particles);
        }

        lightParticles(node, set, *set.particles);
    }
}

} // namespace seafire
