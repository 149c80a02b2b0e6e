#include "core/export/particles/recipe.h"

#include "core/export/package.h"
#include "core/export/particles/flow_volume.h"
#include "core/export/particles/ply.h"
#include "core/export/particles/textures.h"
#include "core/solvers/particles/particles.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace seafire {

Viewpoint viewpointOf(const Plan& plan) {
    const Projection& camera = plan.projection;
    const auto inWorld = [](glm::vec3 vector) { return glm::vec3(vector.x, vector.z, -vector.y); };
    const glm::vec3 eye = inWorld(camera.eye - glm::vec3(0.5F * camera.extent, 0));
    const glm::vec3 middle = plan.particles ? plan.particles->source.tank.middle : glm::vec3(0);
    const glm::vec3 ahead = glm::normalize(inWorld(camera.forward));
    constexpr float nearest = 0.05F;
    const float depth = std::max(glm::dot(middle - eye, ahead), nearest);
    return {eye, eye + depth * ahead, 2 * glm::degrees(std::atan(glm::length(camera.up)))};
}

Result<ParticleRecipe> readParticleRecipe(const Effect& effect, const Plan& plan, const Target& target) {
    const ExportSettings settings(effect);
    const Names names = exportNames(effect);
    const ShownParticles& shown = *plan.particles;
    ParticleRecipe recipe{.layers = layersOf(effect, target),
                          .folder = target.particleFolder(names),
                          .name = names.snake,
                          .box = shown.source.tank.box,
                          .capacity = shown.source.capacity,
                          .limit = settings.integer("particle_limit"),
                          .fieldCells = settings.integer("field_cells")};
    ParticleSet& set = recipe.set;
    set.timing = readTiming(settings, plan.stepSeconds);
    set.radius = shown.radius;
    std::tie(set.least, set.greatest) = boundsOf(recipe.box);
    set.view = viewpointOf(plan);
    set.view.exposure = surfaceOf(effect, plan).exposure;
    set.seed = plan.seed;
    if (!recipe.layers.particleTextures) {
        set.timing.loop = false;
        set.timing.blendedFrames = 0;
        return recipe;
    }
    const int frames = set.timing.frames;
    if (frames > longestTextureSide) {
        return failure(
            {problem("particles.frames", "particle textures hold at most %1 frames", longestTextureSide)
                 .on(settings.nodeId(), "frames")},
            effect.file.string());
    }
    if (!blockFor(std::min(recipe.limit, recipe.capacity), frames)) {
        return failure({problem("particles.large",
                                "%1 frames leave room for %2 particles in a texture of %3 by %3; lower the "
                                "limit, or use fewer frames",
                                frames, longestTextureSide / frames * longestTextureSide, longestTextureSide)
                            .on(settings.nodeId(), "particle_limit")},
                       effect.file.string());
    }
    return recipe;
}

ParticleSet textureSetFor(const ParticleRecipe& recipe, int kept, int simulated) {
    ParticleSet set = recipe.set;
    set.count = kept;
    set.simulated = simulated;
    set.radius *= std::cbrt(static_cast<float>(simulated) / static_cast<float>(kept));
    set.block = blockFor(kept, set.timing.frames).value();
    for (size_t role = 0; role < set.textures.size(); ++role) {
        set.textures.at(role) = recipe.name + "_particle_" + ParticleSet::textureRoles.at(role) + ".png";
    }
    return set;
}

uintmax_t estimateBytes(const ParticleRecipe& recipe) {
    // The low bytes of a place are noise, and the rest compresses to less than half.
    constexpr double textureBytesPerParticle = 6;
    constexpr double sidecarBytes = 700;
    const Layers& layers = recipe.layers;
    const double perFrame =
        (layers.ply ? static_cast<double>(plyBytesPerParticle) * recipe.capacity : 0) +
        (layers.particleTextures ? textureBytesPerParticle * std::min(recipe.limit, recipe.capacity) : 0);
    const double perVector = (layers.fga ? fgaBytesPerVector : 0) + (layers.vf ? vfBytesPerVector : 0);
    return static_cast<uintmax_t>(sidecarBytes + perFrame * recipe.set.timing.frames +
                                  perVector * gridAround(recipe.box, recipe.fieldCells).count());
}

} // namespace seafire
