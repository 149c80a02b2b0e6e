#include "core/preset/ramp.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

// Björn Ottosson's figures for OKLab, a row at a time. Its last step is linear, so a blend can skip it.
const glm::dmat3 toCones(0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451, 0.1073969566,
                         0.0883024619, 0.2817188376, 0.6299787005);

glm::dvec3 perceived(glm::dvec3 light) {
    const glm::dvec3 cones = light * toCones;
    return {std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)};
}

std::array<double, 3> blend(const RampStop& from, const RampStop& to, double t) {
    const glm::dvec3 first(from.color[0], from.color[1], from.color[2]);
    const glm::dvec3 second(to.color[0], to.color[1], to.color[2]);
    glm::dvec3 light = glm::mix(first, second, t);
    if (from.oklab) {
        const glm::dvec3 between = glm::mix(perceived(first), perceived(second), t);
        light = glm::max(between * between * between * glm::inverse(toCones), 0.0);
    }
    return {light.r, light.g, light.b};
}

} // namespace

std::array<double, 3> sampleRamp(const Ramp& ramp, double at) {
    const auto next = std::upper_bound(ramp.begin(), ramp.end(), at,
                                       [](double x, const RampStop& stop) { return x < stop.at; });
    if (next == ramp.begin() || next == ramp.end()) {
        return next == ramp.begin() ? ramp.front().color : ramp.back().color;
    }
    const RampStop& from = *(next - 1);
    return blend(from, *next, (at - from.at) / (next->at - from.at));
}

Ramp linearised(const Ramp& ramp) {
    // By the count of stops and not by their spacing, so that dragging one never resizes the uniform block.
    const int pieces = std::clamp(48 / static_cast<int>(ramp.size()), 2, 16);
    Ramp linear;
    for (size_t index = 0; index < ramp.size(); ++index) {
        const RampStop& from = ramp[index];
        linear.push_back({from.at, from.color});
        for (int piece = 1; from.oklab && index + 1 < ramp.size() && piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            linear.push_back({std::lerp(from.at, ramp[index + 1].at, t), blend(from, ramp[index + 1], t)});
        }
    }
    return linear;
}

} // namespace seafire
