#pragma once

#include "core/export/particles/cloud.h"
#include "core/files.h"

namespace seafire {

inline constexpr size_t plyBytesPerParticle = 35;

/// The living particles as a binary PLY file, in order of id.
std::string formatPly(const Cloud& cloud, float radius);

/// The particles of a file that formatPly() wrote, in its order.
Result<std::vector<Particle>> loadPly(const Path& file);

} // namespace seafire
