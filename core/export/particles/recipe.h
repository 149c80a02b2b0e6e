#pragma once

#include "core/export/layers.h"
#include "core/export/particles/particle_set.h"
#include "core/scene/box.h"

namespace seafire {

/// The export settings for the particles themselves, checked against the Plan.
struct ParticleRecipe {
    Layers layers;
    std::string folder; ///< Goes before each file's name: empty, or ending in a slash.
    std::string name;   ///< With which each file's name starts.
    ParticleSet set;    ///< As far as it is known before anything has run.
    Box box;
    int capacity = 0;
    int limit = 0; ///< Of particles in the textures.
    int fieldCells = 0;

    [[nodiscard]] std::string sidecar(std::string_view extension) const {
        return folder + name + std::string(extension);
    }
};

/// The Plan must have particles.
Result<ParticleRecipe> readParticleRecipe(const Effect& effect, const Plan& plan, const Target& target);

/// A Scene view's camera, aimed at the depth of the liquid's middle, or else of the world's origin.
Viewpoint viewpointOf(const Plan& plan);

/// The recipe's set for textures of `kept` particles out of `simulated`.
ParticleSet textureSetFor(const ParticleRecipe& recipe, int kept, int simulated);

/// As if every id were in use.
uintmax_t estimateBytes(const ParticleRecipe& recipe);

} // namespace seafire
