#pragma once

#include "core/export/package.h"

namespace seafire::godot {

inline constexpr const char* liquidSample = "sample_live.tscn";

/// Writes a scene with the package's live particles among the preset's meshes, under its sky and through its
/// camera. `folder` is the effect's.
Status writeLiquidSample(const Package& package, const std::string& folder, OutputFolder& output);

} // namespace seafire::godot
