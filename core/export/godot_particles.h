#pragma once

#include "core/export/package.h"

namespace seafire {

/// Writes the material and the scene that play a package's particles, and returns the text of a sample scene.
/// `folder` is the effect's, and `textures` that of its particles.
Result<std::string> writeGodotParticles(const ParticleSet& set, const std::string& folder,
                                        const std::string& textures, OutputFolder& output);

} // namespace seafire
