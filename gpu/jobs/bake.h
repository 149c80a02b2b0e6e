#pragma once

#include "core/export/bake/recipe.h"
#include "core/export/output_folder.h"
#include "gpu/device.h"
#include "gpu/jobs/progress.h"

namespace seafire {

/// Writes the textures that the preset's export settings ask for, and their sidecar. It writes nothing of a
/// run that is not finite, and leaves committing to the caller.
Result<Flipbook> bake(const Effect& effect, const Device& device, const BakeJob& job, OutputFolder& output,
                      const Progress& progress = {});

/// A water solver's `surface` field at the moment of a bake's first frame.
Result<Image> surfaceAfterWarmUp(const Effect& effect, const Device& device, Pipeline pipeline,
                                 const Progress& progress = {});

/// Checks the settings too. It needs no GPU.
Result<uintmax_t> estimateBakeBytes(const Effect& effect, const BakeJob& job, bool software = false);

} // namespace seafire
