#pragma once

#include "core/diagnostic.h"
#include "core/media/image.h"

#include <cstdio>

namespace seafire {

/// The contents of a Radiance .hdr file as four channels of linear light.
Result<Image> readRadiance(std::FILE* file, int longestSide);

} // namespace seafire
