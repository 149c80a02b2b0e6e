#pragma once

#include "core/export/package.h"
#include "core/export/particles/recipe.h"
#include "gpu/device.h"
#include "gpu/jobs/progress.h"

namespace seafire {

/// Writes the PLY files, position textures and velocity fields that a target holds of a preset with
/// particles. It returns the textures' set if there is one, refuses a run that is not finite, and leaves
/// committing to the caller.
Result<std::optional<ParticleSet>> bakeParticles(const Effect& effect, const Device& device,
                                                 Pipeline pipeline, const Target& target,
                                                 OutputFolder& output, const Progress& progress = {});

} // namespace seafire
