#pragma once

#include "ui/scene/scene_camera.h"

namespace seafire {

struct PlacedMesh;

/// How far along a ray the nearest of a mesh's triangles is, from either side. No tolerance is a length, so
/// it holds at any scale.
std::optional<double> distanceAlong(const Ray& ray, const PlacedMesh& mesh);

} // namespace seafire
