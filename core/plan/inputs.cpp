#include "core/plan/inputs.h"

#include <glm/common.hpp>

#include <cmath>

namespace seafire {

void appendDetection(std::vector<glm::vec4>& vectors, const Detection& detection) {
    vectors.emplace_back(detection.position, detection.reach);
    vectors.emplace_back(detection.depth, detection.radius, detection.identity, detection.firstSignal);
    vectors.emplace_back(detection.color, detection.force);
}

std::vector<glm::vec4> packInputs(const Plan& plan, int64_t step, const Pointer& pointer) {
    // Whole seconds travel as an integer, because a float clock would stop within days.
    const double seconds = static_cast<double>(step) * plan.stepSeconds;
    const double whole = std::floor(seconds);
    const glm::uvec4 counts(static_cast<uint32_t>(whole), static_cast<uint32_t>(step), plan.seed, 0);

    std::vector<glm::vec4> block = {
        glm::uintBitsToFloat(counts), {seconds - whole, plan.stepSeconds, 0, 0}, glm::vec4(0)};
    for (const Detection& found : detect(plan.detectors, seconds, plan.stepSeconds, pointer)) {
        appendDetection(block, found);
    }
    return block;
}

} // namespace seafire
