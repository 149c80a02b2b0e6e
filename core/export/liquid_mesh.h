#pragma once

#include "core/media/image.h"

#include <glm/vec3.hpp>

namespace seafire {

/// Triangles in metres, with y up and the domain's centre at the origin. Its y runs along -z.
struct MeshPart {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals; ///< Empty for flat faces.
    std::vector<glm::vec2> uvs;     ///< From the domain's upper left corner.
    std::vector<uint32_t> indices;
};

/// The wet cells of a water solver's field. Together the two parts are closed.
struct LiquidMesh {
    MeshPart top;
    MeshPart underside; ///< The bed and the rim.
};

LiquidMesh meshOfLiquid(const Image& surface, glm::vec2 extent);

} // namespace seafire
