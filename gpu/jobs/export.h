#pragma once

#include "core/export/package.h"
#include "gpu/device.h"
#include "gpu/jobs/progress.h"

namespace seafire {

struct ExportJob {
    std::string target;
    Path folder;
    Pipeline pipeline = Pipeline::Reference; ///< For the bake.
};

struct Exported {
    Written written;
    std::optional<Flipbook> flipbook;
    Path flipbookFolder;
    bool softwareTier = false; ///< It was baked at the lighter settings of a software renderer.
};

/// Whether the preset's settings call for a bake or a still, which alone need OpenGL.
bool needsDevice(const Effect& effect, const Target& target);

/// About how many bytes exportEffect() would write, on a software renderer or not. Quick, and it needs no
/// GPU.
Result<uintmax_t> estimateExportBytes(const Effect& effect, const Target& target, bool software = false);

/// The command line and the dialog both call this, and so write the same bytes. `device` may be null unless
/// needsDevice().
Result<Exported> exportEffect(const Effect& effect, const Device* device, const ExportJob& job,
                              const Progress& progress = {});

} // namespace seafire
