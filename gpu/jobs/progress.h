#pragma once

#include "core/diagnostic.h"

#include <functional>

namespace seafire {

/// Hears how much of a job is done, from 0 to 1, and returns false to cancel it. It may be empty.
using Progress = std::function<bool(double)>;

inline Status carryOn(const Progress& progress, double done) {
    return !progress || progress(done) ? Status() : failure(problem("job.cancelled", "cancelled"));
}

} // namespace seafire
