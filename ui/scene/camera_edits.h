#pragma once

#include "core/nodes/library.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace seafire {

// These edit the orbit camera of the view that the Display shows, and do nothing if it has none.

/// Moves the picture right and up, in shares of its height.
void panCamera(Preset& preset, const Library& library, glm::dvec2 shift);
/// Makes it look down at least so steeply, as to see over a rim.
void raiseCamera(Preset& preset, const Library& library, double degrees);
/// Keeps the camera's angles, and brings some places into the picture. `aspect` is its width over its height.
void frameCamera(Preset& preset, const Library& library, const std::vector<glm::dvec3>& places,
                 double aspect);

} // namespace seafire
