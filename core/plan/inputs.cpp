#include "core/plan/inputs.h"

#include <glm/common.hpp>

#include <cmath>

namespace seafire {

std::vector<glm::vec4> packInputs(const Plan& plan, int64_t step, const Pointer& pointer) {
    // Whole seconds travel as an integer, because a float clock would stop within days.
    const double seconds = static_cast<double>(step) * plan.stepSeconds;
    const double whole = std::floor(seconds);
    const glm::uvec4 counts(static_cast<uint32_t>(whole), static_cast<uint32_t>(step), plan.seed, 0);

    std::vector<glm::vec4> block = {glm::uintBitsToFloat(counts), {seconds - whole, plan.stepSeconds, 0, 0}};
    for (const Detection& found : detect(plan.detectors, seconds, plan.stepSeconds, pointer)) {
        block.emplace_back(found.position, found.reach);
        block.emplace_back(found.depth, found.radius, found.identity, found.firstSignal);
        block.emplace_back(found.color, found.force);
    }
    return block;
}

} // namespace seafire
