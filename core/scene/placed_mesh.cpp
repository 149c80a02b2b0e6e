#include "core/scene/placed_mesh.h"

#include <glm/common.hpp>

namespace seafire {

PlacedMesh::Bounds PlacedMesh::bounds() const {
    Bounds found{vertex(0), vertex(0)};
    for (size_t index = 1; index < mesh->positions.size(); ++index) {
        const glm::vec3 point = vertex(index);
        found = {glm::min(found.least, point), glm::max(found.greatest, point)};
    }
    return found;
}

} // namespace seafire
