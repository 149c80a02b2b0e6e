#include "core/solvers/buffers.h"
#include "core/solvers/particle_effects/local_flow.h"
#include "core/solvers/particle_effects/particle_effects.h"

namespace seafire {
namespace {

/// Shows the first channels of `values`, which are by id: the greatest behind each cell of the slice.
void addPeakBuffer(const NodeBuilder& node, const Scope& scope, const ParticlesPort& port,
                   BufferRecipe recipe, FieldId values) {
    const glm::ivec3 size = port.tank.box.cells * glm::ivec3(1, 1, recipe.channels);
    const Access peaks{"peaks", node.scratchArray(recipe.name + "_peaks", size, Format::R32I)};
    recipe.grid = sliceGrid(node, port.tank.box);
    recipe.kernel = "particle_effects/show_peaks";
    recipe.reads = {peaks};
    recipe.constants = {{"CHANNELS", recipe.channels}};
    PassWriter(node.plan().view, scope)
        .stage(recipe.name)
        .each("particle_effects/find_peaks", port.capacity, {{"places", port.places}, {"values", values}},
              {peaks}, recipe.constants)
        .clears = true;
    addBuffer(node, scope, recipe);
}

} // namespace

Built buildParticleGlow(const NodeBuilder& node) {
    auto port = node.input<ParticlesPort>("particles");
    Scope scope = bindAfterSolver(node, port);
    node.derive(scope, "viscosity", static_cast<float>(port.liquid.viscosity));
    const auto byId = [&](const std::string& name) {
        return Access{name, node.stateArray(name, {port.capacity, 1, 1}, Format::RGBA32F)};
    };
    const Access light = byId("light");
    const Access cells = byId("cells");
    const std::vector<Access> reads =
        withLocalFlow(node, scope, port, {{"places", port.places}, {"velocities", port.velocities}});
    PassWriter(node.plan().step, scope)
        .stage("flash")
        .each("particle_effects/flash", port.capacity, reads, {light, cells, byId("seen")});

    addPeakBuffer(node, scope, port, {"glow", "", 3, BufferStyle::Light, 6}, light.field);
    addPeakBuffer(node, scope, port, {"shear", "Pa", 1, BufferStyle::Heat, 1}, cells.field);
    port.glow = light.field;
    return port;
}

} // namespace seafire
