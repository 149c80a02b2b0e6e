#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>

namespace seafire {

using Triangle = std::array<glm::vec3, 3>;

/// Modellers and grids both like round numbers. Moving triangles by this keeps lines off their edges.
constexpr glm::vec3 piercingNudge(1.37e-4F, 2.93e-4F, 1.91e-4F);
/// Piercings that are closer than this are one, since some exporters write a two-sided face twice.
constexpr float sameSurface = 1e-3F;

/// Finds where lines along z, at the whole x and y from zero up to `lines`, pass through a triangle. Calls
/// `visit` with each line's x and y, and the z there. No line slips between two triangles or meets both.
template <typename Visit>
void eachPiercing(const Triangle& triangle, glm::ivec2 lines, const Visit& visit) {
    const glm::dvec3 nudge = piercingNudge;

    const glm::dvec3 a = glm::dvec3(triangle[0]) + nudge;
    const glm::dvec3 b = glm::dvec3(triangle[1]) + nudge;
    const glm::dvec3 c = glm::dvec3(triangle[2]) + nudge;
    const glm::ivec2 first =
        glm::clamp(glm::ceil(glm::dvec2(glm::min(a, glm::min(b, c)))), glm::dvec2(0), glm::dvec2(lines));
    const glm::ivec2 last = glm::clamp(glm::floor(glm::dvec2(glm::max(a, glm::max(b, c)))), glm::dvec2(-1),
                                       glm::dvec2(lines - 1));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const auto area = [&](const glm::dvec3& from, const glm::dvec3& to) {
                return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
            };
            const glm::dvec3 weights(area(b, c), area(c, a), area(a, b));
            if (weights.x * weights.y > 0 && weights.y * weights.z > 0) {
                const double sum = weights.x + weights.y + weights.z;
                visit(glm::ivec2(x, y),
                      static_cast<float>((weights.x * a.z + weights.y * b.z + weights.z * c.z) / sum));
            }
        }
    }
}

} // namespace seafire
