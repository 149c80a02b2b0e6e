#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace seafire {

/// Counts the faces at each edge. Vertices at the same place are one, as exporters split them at seams.
class EdgeTally {
public:
    struct Counts {
        size_t open = 0;
        size_t nonManifold = 0;
    };

    /// `corners` is how many all the faces will have.
    EdgeTally(std::span<const glm::dvec3> points, size_t corners);

    void addFace(std::span<const uint32_t> vertices);
    [[nodiscard]] Counts count() const;

private:
    std::vector<uint32_t> m_joined; ///< For each vertex, the first at its place.
    std::vector<std::pair<uint32_t, uint32_t>> m_edges;
};

} // namespace seafire
