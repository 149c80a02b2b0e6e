#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// Yaw turns about Y from +Z, and pitch rises from the ground.
glm::vec3 directionOf(double yawDegrees, double pitchDegrees);

/// A node's orbit camera, as a domain sees it that lies `altitude` above the ground or stands upright on it.
/// It is for picking. kernels/landscape/camera.glsl draws with the same one, and lets signals move it.
Projection orbitCamera(const NodeBuilder& node, glm::vec2 extent, float altitude, bool upright = false);

} // namespace seafire
