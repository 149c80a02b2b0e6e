#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace seafire {

/// Splits polygons by clipping ears, the best shaped first. They may be concave or warped, repeat corners,
/// and reach holes by bridges. It keeps its memory from one polygon to the next.
class Triangulator {
public:
    /// Always n - 2 triangles for n >= 3 corners, wound as the polygon is, even if it crosses itself.
    /// They index `polygon`, and last until the next call.
    std::span<const glm::uvec3> split(std::span<const glm::dvec3> polygon);

private:
    /// From the worst to clip to the best.
    enum class Shape { Reflex, Blocked, Ear, Spike };

    struct Corner {
        glm::dvec2 point;
        uint32_t before = 0;
        uint32_t after = 0;
        bool convex = false;
        std::pair<Shape, double> merit;
    };

    void flatten(std::span<const glm::dvec3> polygon);
    [[nodiscard]] double turnAt(uint32_t index) const;
    [[nodiscard]] bool isBlocked(uint32_t index) const;
    void judge(uint32_t index);
    void judgeAll(uint32_t start);
    [[nodiscard]] uint32_t best(uint32_t start) const;

    std::vector<Corner> m_ring;
    std::vector<glm::uvec3> m_triangles;
    double m_noArea = 0; ///< What rounding may leave of a straight corner's turn.
};

} // namespace seafire
