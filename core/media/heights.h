#pragma once

#include "core/files.h"
#include "core/media/image.h"

namespace seafire {

/// The first channel of a PNG or an EXR, at full precision. Every number in it is finite.
Result<Image> loadHeights(const Path& path);

} // namespace seafire
