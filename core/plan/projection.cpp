#include "core/plan/projection.h"

#include <glm/geometric.hpp>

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

std::optional<glm::vec2> Projection::project(glm::vec2 point, float aspect) const {
    glm::vec2 screen = (2.0F * point - extent) / std::max(extent.y, extent.x / aspect);
    if (perspective) {
        const glm::vec3 ray = glm::vec3(point, 0) - eye;
        const float depth = glm::dot(ray, forward);
        constexpr float nearest = 1e-3F;
        if (depth <= nearest * glm::length(ray)) {
            return std::nullopt;
        }
        screen = glm::vec2(glm::dot(ray, right), glm::dot(ray, up)) / (depth * glm::dot(up, up));
    }
    return 0.5F + 0.5F * screen / glm::vec2(aspect, 1);
}

} // namespace seafire
