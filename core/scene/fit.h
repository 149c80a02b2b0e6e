#pragma once

#include "core/preset/preset.h"
#include "core/scene/placed_mesh.h"

#include <span>

namespace seafire {

/// A `rotation` parameter turns about z, then x, then y: roll, pitch and heading. Each is in degrees,
/// anticlockwise as seen from the tip of the world's axis. kernels/scene/place.glsl does the same.
glm::mat3 axesOf(glm::vec3 degrees);
/// The way back, with a pitch from -90 to 90 and the others from -180 to 180.
glm::vec3 degreesOf(const glm::mat3& axes);

/// The parameters of a Box node that place it.
struct BoxPlace {
    glm::vec3 center{0};
    glm::vec3 size{1};
    glm::vec3 rotation{0};
};

/// The room that a fit leaves for splashes, as a share of the box's longest level side.
constexpr float usualHeadRoom = 0.15F;

/// The box along the world's axes that holds the meshes, with a margin for their walls.
BoxPlace fitToBounds(std::span<const PlacedMesh> meshes, float headRoom = usualHeadRoom);
/// The same along the principal axes of their surface, which do not depend on how finely it is divided. The
/// box's y is the axis that is nearest to up, and its x the longer of the others.
BoxPlace fitToPrincipalAxes(std::span<const PlacedMesh> meshes, float headRoom = usualHeadRoom);

/// Sets a Box node's centre, size and rotation, rounded to what an artist would type.
void placeBox(Node& box, const BoxPlace& place);

} // namespace seafire
