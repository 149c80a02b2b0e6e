#pragma once

#include "core/media/image.h"

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/vec3.hpp>

namespace seafire {

struct Particle {
    glm::vec3 place{0}; ///< In the world.
    glm::vec3 velocity{0};
    glm::vec3 color{0}; ///< Linear light.
    bool lives = false;
};

/// The particles of one moment, by id.
using Cloud = std::vector<Particle>;

/// The first two arrays are those of ShownParticles, and the others its source's.
Cloud gatherCloud(const Image& places, const Image& colors, const Image& tagged, const Image& velocities);

bool isFinite(const Cloud& cloud);

/// A colour as bytes of sRGB, once it is divided by `intensity`.
glm::u8vec3 srgbBytes(glm::vec3 light, float intensity);

} // namespace seafire
