#include "core/plan/assets.h"
#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

namespace seafire {
namespace {

/// The artist's tiling texture, or one that a kernel draws.
Result<FieldId> addNoiseTexture(const NodeBuilder& node) {
    constexpr int builtInSize = 256;
    const glm::bvec2 tiling(true);
    if (node.text("noise_texture").empty()) {
        // Drivers filter bytes with few bits, each in its own way, and the Look's ridges magnify that.
        const FieldId noise = node.state("noise", {glm::ivec2(builtInSize), tiling}, Format::RGBA16F);
        PassWriter(node.plan().init, {node.id()})
            .stage("noise")
            .map("look/noise_texture", {}, {{"noise", noise}});
        return noise;
    }
    return loadFile(node, "noise_texture", node.assets().images)
        .map([&](const std::shared_ptr<const Image>& image) {
            return node.add(
                {.name = "noise", .grid = {image->size, tiling}, .format = Format::RGBA8, .pixels = {image}});
        });
}

} // namespace

Built buildLook(const NodeBuilder& node) {
    const auto glow = node.input<GlowPort>("glow");
    const DomainPort& domain = glow.flow.domain;
    const Result<FieldId> noise = addNoiseTexture(node);
    if (!noise) {
        return failure(noise.error());
    }

    SurfacePort surface{node.bind(domain.scope), domain.extent};
    surface.scope.inputs["in_obstacles"] = glow.flow.obstacles;
    surface.composite = node.scratch("composite", domain.dyeGrid, Format::RGBA16F);
    surface.height = node.scratch("height", domain.dyeGrid, Format::R32F, "m");
    surface.hasRelief = node.text("height_mode") != "flat" || !glow.flow.obstacles.functions.empty();

    std::vector<Access> imprinted;
    PassWriter step(node.plan().step, surface.scope);
    step.stage("compose");
    if (node.text("height_mode") == "imprint") {
        const FieldId imprint = node.state("imprint", domain.dyeGrid, Format::R32F);
        step.map("look/imprint",
                 {{"imprint", imprint, Access::anywhere},
                  glow.motion,
                  {"tracking", glow.flow.tracking.map},
                  {"tint", glow.flow.tracking.tint}},
                 {{"imprint", imprint}});
        imprinted = {{"imprint", imprint}};
    }
    const auto compose = [&](PassWriter& writer, const Access& motion) {
        std::vector<Access> reads = {{"dye", glow.dye},
                                     motion,
                                     {"heat", glow.flow.heat, Access::anywhere},
                                     {"noise", *noise, Access::anywhere}};
        reads.insert(reads.end(), imprinted.begin(), imprinted.end());
        writer.map("look/compose", reads, {{"composite", surface.composite}, {"height", surface.height}});
    };
    compose(step, glow.motion);
    // The view repeats it only when an edit or a restore has outdated the step's result.
    PassWriter view(node.plan().view, surface.scope);
    compose(view.stage("compose"), {"motion", glow.flow.motion, Access::anywhere});

    addBuffer(node, surface.scope,
              fromChannel({"height", "m", 1, BufferStyle::Grey, 0.03F, domain.dyeGrid}, surface.height));
    return surface;
}

} // namespace seafire
