#pragma once

#include <atomic>

namespace seafire {

/// How many names all GlObjects own, on every context. A long run must not make it grow.
inline std::atomic<int> liveGlObjects = 0;

} // namespace seafire
