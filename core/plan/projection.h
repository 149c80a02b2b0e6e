#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <optional>

namespace seafire {

/// How the domain appears in the `beauty` picture, for turning a mouse position into metres.
/// Vectors are in the domain's own frame: x and y along it from its lower left corner, z off its face.
struct Projection {
    glm::vec2 extent{1};
    bool perspective = false; ///< Otherwise the domain is shown flat, centred and as large as fits.
    glm::vec3 eye{};
    glm::vec3 forward{};
    glm::vec3 right{}; ///< Scaled, like `up`, to half the picture's height at unit distance.
    glm::vec3 up{};

    /// The point of the domain's plane under `uv` (0 to 1 from the picture's lower left), unless the ray
    /// misses the plane. It may lie outside the domain. `aspect` is the picture's width over its height.
    [[nodiscard]] std::optional<glm::vec2> pick(glm::vec2 uv, float aspect) const;
    /// The inverse of pick(), unless the point is behind the camera. It may lie outside the picture.
    [[nodiscard]] std::optional<glm::vec2> project(glm::vec2 point, float aspect) const;
};

} // namespace seafire
