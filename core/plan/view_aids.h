#pragma once

#include "core/plan/plan.h"

#include <cmath>

namespace seafire {

/// Helps an artist to judge the light. It belongs to the viewer, and is no part of the effect.
struct ViewAids {
    static constexpr std::string_view uniform = "view_aids";

    double exposure = 0;        ///< In stops, on top of the Display's own.
    bool marksClipping = false; ///< Stripes the light that the tone curve can no longer tell apart.

    [[nodiscard]] glm::vec2 packed() const { return {std::exp2(exposure), marksClipping ? 1 : 0}; }

    /// A live change. Only a Plan that was compiled with previews has a place for it.
    void applyTo(Plan& plan) const {
        for (const Pass& pass : plan.view.passes) {
            const std::map<std::string, int>& names = pass.operations.front().scope.parameters;
            if (const auto found = names.find(std::string(uniform)); found != names.end()) {
                plan.values[plan.parameters[found->second].slot] = glm::vec4(packed(), 0, 0);
            }
        }
    }

    bool operator==(const ViewAids&) const = default;
};

} // namespace seafire
