#pragma once

#include "core/profile/timing.h"

namespace seafire {

/// Every figure is `untimed` if there are no samples, or if any of them is.
struct Percentiles {
    double p25 = untimed;
    double median = untimed;
    double p75 = untimed;
    double p95 = untimed;
    double p99 = untimed;
};

Percentiles percentilesOf(std::vector<double> samples);

/// How one cost stands to another.
struct Ratio {
    enum class Verdict { Unavailable, Noise, Faster, Slower };

    double value = untimed; ///< Of the medians.
    double low = untimed;   ///< The least and greatest that their quartiles allow.
    double high = untimed;
    Verdict verdict = Verdict::Unavailable;
};

/// A difference counts only if the middle halves of the two do not overlap, and the medians are 4% apart.
Ratio ratioOf(const Percentiles& cost, const Percentiles& baseline);

std::string verdictName(Ratio::Verdict verdict);
/// Three significant digits, or "unavailable".
std::string formatMs(double milliseconds);

} // namespace seafire
