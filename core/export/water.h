#pragma once

// What the engines' water materials have in common.

#include "core/export/package.h"

namespace seafire {

/// A direction of the world in the domain's frame, where z is up.
glm::vec3 inDomain(glm::vec3 world);

/// A tier's `water`, as docs/export-format.md describes it.
Json describeWater(const ShownWater& water);

/// OPTICS and REFRACTION, the GLSL under data/export/water.
Result<Substitutions> waterShaders();

/// The optics for Unity and Unreal.
Result<std::string> waterOpticsInHlsl();

} // namespace seafire
