#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// Yaw turns about Y from +Z, and pitch rises from the ground.
glm::vec3 directionOf(double yawDegrees, double pitchDegrees);

/// A camera that turns about a place in the world. Angles are in degrees.
struct Orbit {
    glm::vec3 target{0};
    double distance = 1;
    double yaw = 0;
    double pitch = 0;
    double fieldOfView = 35;

    /// As a domain sees it that lies `altitude` above the ground or stands upright on it.
    [[nodiscard]] Projection camera(glm::vec2 extent = {}, float altitude = 0, bool upright = false) const;
};

/// A node's orbit camera, for picking. kernels/landscape/camera.glsl draws with the same one, and lets
/// signals move it.
Projection orbitCamera(const NodeBuilder& node, glm::vec2 extent, float altitude, bool upright = false);

} // namespace seafire
