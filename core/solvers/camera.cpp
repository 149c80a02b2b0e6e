#include "core/solvers/camera.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace seafire {

glm::vec3 directionOf(double yawDegrees, double pitchDegrees) {
    const double yaw = glm::radians(yawDegrees);
    const double pitch = glm::radians(pitchDegrees);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

Projection orbitCamera(const NodeBuilder& node, glm::vec2 extent, float altitude, bool upright) {
    constexpr float lowestEye = 0.02F;
    const glm::vec2 aside = node.vector("target");
    const glm::vec3 target(aside.x, node.number("target_height"), -aside.y);
    const auto distance = static_cast<float>(node.number("distance"));
    const auto halfHeight = static_cast<float>(std::tan(glm::radians(node.number("field_of_view")) / 2));

    // The world's origin is on the ground under the domain's centre.
    glm::vec3 eye = target + distance * directionOf(node.number("yaw"), node.number("pitch"));
    eye.y = std::max(eye.y, lowestEye * distance);
    const glm::vec3 forward = glm::normalize(target - eye);
    const glm::vec3 right = directionOf(node.number("yaw") + 90, 0) * halfHeight;

    const auto turn = [upright](glm::vec3 v) { return upright ? v : glm::vec3(v.x, -v.z, v.y); };
    return {.extent = extent,
            .perspective = true,
            .eye = turn(eye) + glm::vec3(extent.x / 2, upright ? 0 : extent.y / 2, -altitude),
            .forward = turn(forward),
            .right = turn(right),
            .up = turn(glm::cross(right, forward))};
}

} // namespace seafire
