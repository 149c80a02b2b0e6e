#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace seafire {

/// A box of cubic cells, turned any way in the world. Its own frame is in metres from its lowest corner.
struct Box {
    glm::vec3 corner{0};
    glm::mat3 axes{1}; ///< Its own x, y and z as columns, of unit length.
    glm::ivec3 cells{1};
    float cellSize = 1;

    [[nodiscard]] glm::vec3 size() const { return glm::vec3(cells) * cellSize; }
    [[nodiscard]] glm::vec3 toWorld(glm::vec3 own) const { return corner + axes * own; }
    [[nodiscard]] glm::vec3 fromWorld(glm::vec3 world) const { return (world - corner) * axes; }

    bool operator==(const Box&) const = default;
};

} // namespace seafire
