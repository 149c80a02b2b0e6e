#pragma once

#include "core/preset/effect.h"

namespace seafire {

/// The fields that a runner hands to materials and to queries.
struct EngineOutputs {
    FieldId composite = 0;
    FieldId height = 0;
    FieldId motion = 0;
    /// The rest are a free surface's.
    std::optional<FieldId> shading;
    std::optional<FieldId> caustics;
    std::optional<FieldId> answers;
    std::optional<int> questions; ///< The first of their slots in Plan::values.
};

/// A Plan as an engine runs it, with the text of each of its passes' kernels.
struct EnginePlan {
    /// Init, shift and step change the state. View draws the scene, frame fills what a water material
    /// reads, and query answers questions about the surface.
    static constexpr std::array listNames = {"init", "shift", "step", "view", "frame", "query"};

    Effect effect; ///< With the tier's values, controls that feed its Audio nodes, and no Scene view.
    Plan plan;
    int engineSlots = 0;
    PassList passes;                                ///< The lists, one after another.
    std::array<int, listNames.size() + 1> starts{}; ///< Of each list, and then the end.
    std::vector<std::string> sources;
    EngineOutputs outputs;
    glm::vec2 snap{0}; ///< The shortest move of the window that is whole cells of all that it moves.
    std::shared_ptr<Assets> assets;

    /// The Plan with another value for one control. It reads no file again.
    [[nodiscard]] Result<Plan> varied(const std::string& control, const Value& value) const;
};

Result<EnginePlan> compileForEngine(Effect effect, Pipeline pipeline, int engineSlots);

} // namespace seafire
