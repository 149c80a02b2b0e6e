#pragma once

#include "core/media/distance.h"
#include "core/scene/placed_mesh.h"

namespace seafire {

/// A 2D domain as it lies in the world: its centre is the origin, and its y runs along -z.
struct Ground {
    glm::vec2 extent{1};
    int texels = 256; ///< Along its longer side.

    bool operator==(const Ground&) const = default;
};

/// One channel over a rectangle in the domain's metres. It covers as much of a mesh as lies within one more
/// domain on each side, since an engine may move the window.
using GroundMap = DistanceMap;

/// The highest surface under `ceiling`, or the ceiling itself within what rises through it. Where there is no
/// mesh, `floor`.
GroundMap heightsOf(const PlacedMesh& mesh, const Ground& ground, float ceiling, float floor);

/// The distance to what is solid at a height. No wall comes out thinner than `leastThickness`.
GroundMap sectionOf(const PlacedMesh& mesh, const Ground& ground, float height, float leastThickness);

/// The bounds of a mesh's sections at evenly spaced heights.
struct Waterlines {
    float bottom = 0;
    float top = 0;
    Image bounds; ///< One row, from the bottom up: the middle's x and z, then half the size along each.
};

Waterlines waterlinesOf(const PlacedMesh& mesh);

} // namespace seafire
