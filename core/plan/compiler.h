#pragma once

#include "core/nodes/library.h"
#include "core/plan/plan.h"

namespace seafire {

class ImageCache;
class TrackCache;

struct CompileOptions {
    Pipeline pipeline = Pipeline::Reference;
    Path folder;                  ///< Where the preset's relative file names start.
    TrackCache* tracks = nullptr; ///< Spares reading the same CSV again on every edit.
    ImageCache* images = nullptr;
};

/// Validates a preset and turns what is wired to its Display node into a Plan. It needs no GPU, and is
/// quick enough to run on every edit.
Result<Plan> compile(const Preset& preset, const Library& library, const CompileOptions& options = {});

} // namespace seafire
