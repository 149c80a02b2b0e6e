#pragma once

#include "core/media/image.h"
#include "core/scene/box.h"

namespace seafire {

/// The signed distance to some walls, in metres, at the corners of a box's cells: negative in a wall.
/// No wall is so thin that interpolating it opens a gap.
struct DistanceVolume {
    Box box;
    Image distances; ///< cells + 1 values along each axis, laid out as Grid::layers says.
};

/// Interpolated at a place in the box's own frame, or at the nearest one within the box.
float distanceAt(const DistanceVolume& volume, glm::vec3 own);

} // namespace seafire
