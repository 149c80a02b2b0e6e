#include "core/preset/curve.h"

#include <algorithm>

namespace seafire {
namespace {

double secant(const std::array<double, 2>& from, const std::array<double, 2>& to) {
    return to[0] > from[0] ? (to[1] - from[1]) / (to[0] - from[0]) : 0;
}

} // namespace

Interpolation parseInterpolation(std::string_view name) {
    if (name == "step") {
        return Interpolation::Step;
    }
    return name == "linear" ? Interpolation::Linear : Interpolation::Smooth;
}

KeySlopes slopesAt(const Points& keys, size_t index, Interpolation interpolation) {
    const double before = index > 0 ? secant(keys[index - 1], keys[index]) : 0;
    const double after = index + 1 < keys.size() ? secant(keys[index], keys[index + 1]) : 0;
    if (interpolation != Interpolation::Smooth) {
        return {before, after};
    }
    // The harmonic mean is at most twice the lesser slope, which is what keeps a cubic monotonic.
    const double slope = before * after > 0 ? 2 * before * after / (before + after) : 0;
    return {slope, slope};
}

double sampleCurve(const Points& keys, double x, Interpolation interpolation) {
    const auto next =
        std::upper_bound(keys.begin(), keys.end(), x, [](double at, const auto& key) { return at < key[0]; });
    if (next == keys.begin()) {
        return keys.front()[1];
    }
    const auto& from = *(next - 1);
    if (next == keys.end() || interpolation == Interpolation::Step) {
        return from[1];
    }
    const auto index = static_cast<size_t>(next - keys.begin());
    const double span = (*next)[0] - from[0];
    const double t = (x - from[0]) / span;
    const double bend = (1 - t) * slopesAt(keys, index - 1, interpolation).leaving -
                        t * slopesAt(keys, index, interpolation).arriving;
    return from[1] + ((*next)[1] - from[1]) * t * t * (3 - 2 * t) + span * t * (1 - t) * bend;
}

} // namespace seafire
