#pragma once

#include "core/preset/effect.h"

namespace seafire {

/// The fields that a runner hands to materials and to queries.
struct EngineOutputs {
    std::optional<FieldId> composite; ///< Particles have none of these.
    std::optional<FieldId> height;
    std::optional<FieldId> motion;
    /// The rest are a free surface's.
    std::optional<FieldId> shading;
    std::optional<FieldId> caustics;
    std::optional<FieldId> answers;
    std::optional<int> questions; ///< The first of their slots in Plan::values.
};

/// A Plan as an engine runs it, with the text of each of its passes' kernels.
struct EnginePlan {
    /// Init, shift and step change the state. View draws the scene, or particles into the engine's picture.
    /// Frame fills what a water material reads, and query answers questions about the surface.
    static constexpr std::array listNames = {"init", "shift", "step", "view", "frame", "query"};

    Effect effect; ///< With the tier's values, the controls that a game needs, and no scene.
    Plan plan;
    int engineSlots = 0;
    bool software = false;
    PassList passes;                                ///< The lists, one after another.
    std::array<int, listNames.size() + 1> starts{}; ///< Of each list, and then the end.
    std::vector<std::string> sources;
    EngineOutputs outputs;
    glm::vec2 snap{0}; ///< The shortest move of the window that is whole cells of all that it moves.
    std::shared_ptr<Assets> assets;

    /// The Plan with another value for one control. It reads no file again.
    [[nodiscard]] Result<Plan> varied(const std::string& control, const Value& value) const;
};

/// See CompileOptions for `engineSlots` and `software`.
Result<EnginePlan> compileForEngine(Effect effect, Pipeline pipeline, int engineSlots, bool software = false);

} // namespace seafire
