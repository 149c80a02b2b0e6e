#pragma once

#include "core/nodes/library.h"
#include "core/plan/plan.h"

namespace seafire {

class Assets;

struct CompileOptions {
    Pipeline pipeline = Pipeline::Reference;
    Path folder;              ///< Where the preset's relative file names start.
    Assets* assets = nullptr; ///< Pass the same one for every edit.
    bool previews = false;    ///< Adds thumbnails, and builds the leaf nodes that are not wired in yet.
    /// Above zero, the Plan is for an engine, which reports this many objects in place of the pointer. The
    /// other detectors are recorded into a field, so that the engine needs none of their logic.
    int engineSlots = 0;
    /// The Plan is for a software renderer, so nodes that have a lighter setting take it.
    bool software = false;
};

/// Validates a preset and turns what is wired to its Display node into a Plan. It needs no GPU, and is
/// quick enough to run on every edit.
Result<Plan> compile(const Preset& preset, const Library& library, const CompileOptions& options = {});

} // namespace seafire
