#pragma once

#include "core/export/bake/timing.h"
#include "core/json.h"

#include <array>

namespace seafire {

/// The preset's view, in the world.
struct Viewpoint {
    glm::vec3 eye{0, 0, 1};
    glm::vec3 target{0};
    float fieldOfView = 40; ///< Vertical, in degrees.
    float exposure = 1;     ///< A factor.

    /// The metres that the picture's height spans at the target.
    [[nodiscard]] float height() const;
};

/// What a bake of particles wrote: all that a player needs to know. The sidecar holds the same.
struct ParticleSet {
    static constexpr std::array textureRoles = {"position_high", "position_low", "color"};

    BakeTiming timing;  ///< The sidecar has it in frames and seconds, not in steps.
    int count = 0;      ///< The particles in a block, or in the fullest PLY file.
    int simulated = 0;  ///< How many there were to choose from.
    float radius = 0;   ///< Grown by thinning, so that the liquid keeps its volume.
    glm::vec3 least{0}; ///< The corners of a box that holds them all.
    glm::vec3 greatest{1};
    Viewpoint view;
    uint32_t seed = 0;

    glm::ivec2 block{0};                 ///< The texels of one frame. Blocks run down a texture from its top.
    std::array<std::string, 3> textures; ///< Bare names, by role.
    std::string ply;                     ///< In place of those two: the bare name of frame 0's file.

    [[nodiscard]] std::string plyFileOf(int frame) const;
};

inline constexpr std::string_view particlesExtension = ".particles.json";
inline constexpr std::string_view plyExtension = ".ply.json";

Json describeParticles(const ParticleSet& set);
Result<ParticleSet> loadParticleSet(const Path& sidecar);

} // namespace seafire
