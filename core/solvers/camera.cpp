#include "core/solvers/camera.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace seafire {

glm::vec3 directionOf(double yawDegrees, double pitchDegrees) {
    const double yaw = glm::radians(yawDegrees);
    const double pitch = glm::radians(pitchDegrees);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

Projection Orbit::camera(glm::vec2 extent, float altitude, bool upright) const {
    constexpr float lowestEye = 0.02F;
    const auto away = static_cast<float>(distance);
    const auto halfHeight = static_cast<float>(std::tan(glm::radians(fieldOfView) / 2));

    // The world's origin is on the ground under the domain's centre.
    glm::vec3 eye = target + away * directionOf(yaw, pitch);
    eye.y = std::max(eye.y, lowestEye * away);
    const glm::vec3 forward = glm::normalize(target - eye);
    const glm::vec3 right = directionOf(yaw + 90, 0) * halfHeight;

    const auto turn = [upright](glm::vec3 v) { return upright ? v : glm::vec3(v.x, -v.z, v.y); };
    return {.extent = extent,
            .perspective = true,
            .eye = turn(eye) + glm::vec3(extent.x / 2, upright ? 0 : extent.y / 2, -altitude),
            .forward = turn(forward),
            .right = turn(right),
            .up = turn(glm::cross(right, forward))};
}

Projection orbitCamera(const NodeBuilder& node, glm::vec2 extent, float altitude, bool upright) {
    const glm::vec2 aside = node.vector("target");
    const Orbit orbit{{aside.x, node.number("target_height"), -aside.y},
                      node.number("distance"),
                      node.number("yaw"),
                      node.number("pitch"),
                      node.number("field_of_view")};
    return orbit.camera(extent, altitude, upright);
}

} // namespace seafire
