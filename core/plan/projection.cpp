#include "core/plan/projection.h"

#include <algorithm>

namespace seafire {

std::optional<glm::vec2> Projection::pick(glm::vec2 uv, float aspect) const {
    const glm::vec2 screen = (uv * 2.0F - 1.0F) * glm::vec2(aspect, 1);
    if (!perspective) {
        return 0.5F * (extent + screen * std::max(extent.y, extent.x / aspect));
    }
    const glm::vec3 ray = forward + screen.x * right + screen.y * up;
    if (ray.z * eye.z >= 0) {
        return std::nullopt;
    }
    return glm::vec2(eye - ray * (eye.z / ray.z));
}

} // namespace seafire
