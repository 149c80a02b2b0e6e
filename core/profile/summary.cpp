#include "core/profile/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace seafire {

Percentiles percentilesOf(std::vector<double> samples) {
    if (samples.empty() ||
        std::any_of(samples.begin(), samples.end(), [](double sample) { return std::isnan(sample); })) {
        return {};
    }
    std::sort(samples.begin(), samples.end());
    const auto at = [&](double share) {
        const double place = share * static_cast<double>(samples.size() - 1);
        return std::lerp(samples[static_cast<size_t>(place)], samples[static_cast<size_t>(std::ceil(place))],
                         place - std::floor(place));
    };
    return {at(0.25), at(0.5), at(0.75), at(0.95), at(0.99)};
}

Ratio ratioOf(const Percentiles& cost, const Percentiles& baseline) {
    // Two copies of one preset can differ steadily by half of this, as their fields lie differently in
    // memory.
    constexpr double leastDifference = 0.04;
    Ratio ratio{cost.median / baseline.median, cost.p25 / baseline.p75, cost.p75 / baseline.p25};
    if (!std::isfinite(ratio.value)) {
        return {};
    }
    if ((ratio.low <= 1 && ratio.high >= 1) || std::abs(std::log(ratio.value)) < leastDifference) {
        ratio.verdict = Ratio::Verdict::Noise;
    } else {
        ratio.verdict = ratio.value < 1 ? Ratio::Verdict::Faster : Ratio::Verdict::Slower;
    }
    return ratio;
}

std::string verdictName(Ratio::Verdict verdict) {
    constexpr std::array names = {"unavailable", "no different", "faster", "slower"};
    return names.at(static_cast<size_t>(verdict));
}

std::string formatMs(double milliseconds) {
    if (std::isnan(milliseconds)) {
        return "unavailable";
    }
    const double magnitude = std::floor(std::log10(std::max(std::abs(milliseconds), 0.01)));
    return fmt::format("{:.{}f}", milliseconds, static_cast<int>(std::max(2 - magnitude, 0.0)));
}

} // namespace seafire
