#pragma once

#include "gpu/checks/waveforms.h"

namespace seafire::test {

using seafire::burst;
using seafire::wavOf;

/// A third of a second each of bass, mids and treble.
inline double threeBursts(double seconds, int /*channel*/) {
    return 0.5 * (burst(seconds, 100, 0, 1.0 / 3) + burst(seconds, 1000, 1.0 / 3, 2.0 / 3) +
                  burst(seconds, 8000, 2.0 / 3, 1));
}

} // namespace seafire::test
