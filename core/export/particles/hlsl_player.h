#pragma once

#include "core/export/hlsl.h"
#include "core/export/package.h"

namespace seafire {

/// The functions that read a package's particle textures, in an engine's axes, units and order of rows.
Result<std::string> particlesInHlsl(const Names& names, const ParticleSet& set, HlslDialect dialect);

} // namespace seafire
