#pragma once

// What the engines' water materials have in common.

#include "core/export/package.h"
#include "core/export/templates.h"

namespace seafire {

/// A tier's `water`, as docs/export-format.md describes it.
Json describeWater(const ShownWater& water);

/// OPTICS and REFRACTION, the GLSL under data/export/water.
Result<Substitutions> waterShaders();

/// The optics for Unity and Unreal.
Result<std::string> waterOpticsInHlsl();

} // namespace seafire
