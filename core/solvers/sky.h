#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

/// What kernels/sky/ needs, and the same light as plain values for an engine's scene.
struct SkyPort {
    Scope scope;
    std::vector<Access> reads; ///< The picture, if there is one.
    glm::vec3 toSun{};
    glm::vec3 sunColor{};
    glm::vec3 zenithColor{};
    glm::vec3 horizonColor{};
};

} // namespace seafire
