#pragma once

#include "core/media/mesh.h"

#include <glm/mat3x3.hpp>

#include <memory>

namespace seafire {

/// A mesh in some frame, in metres.
struct PlacedMesh {
    struct Bounds {
        glm::vec3 least{0};
        glm::vec3 greatest{0};
    };

    std::shared_ptr<const Mesh> mesh;
    glm::mat3 matrix{1};
    glm::vec3 offset{0};

    [[nodiscard]] glm::vec3 vertex(size_t index) const { return matrix * mesh->positions[index] + offset; }
    [[nodiscard]] Bounds bounds() const;

    bool operator==(const PlacedMesh&) const = default;
};

} // namespace seafire
