#pragma once

#include "core/media/image.h"

#include <glm/vec3.hpp>

#include <map>
#include <memory>

namespace seafire {

struct Mesh;

/// A mesh as a vertex shader fetches it. Indices and packed values have 24 bits, which a float holds exactly.
struct MeshArrays {
    std::shared_ptr<const Image> vertices;  ///< A position and a colour.
    std::shared_ptr<const Image> triangles; ///< Three vertices and the material's colour.
    std::shared_ptr<const Image> normals;   ///< One for each corner of a triangle, folded onto an octahedron.
    glm::vec3 least{0};                     ///< The bounds of the positions.
    glm::vec3 greatest{0};
};

/// Packs each mesh once, for as long as it lives.
class MeshArrayCache {
public:
    const MeshArrays& arraysOf(const std::shared_ptr<const Mesh>& mesh);

private:
    std::map<std::weak_ptr<const Mesh>, MeshArrays, std::owner_less<>> m_entries;
};

} // namespace seafire
