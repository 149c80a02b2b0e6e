#pragma once

#include "gpu/simulation.h"

namespace seafire {

/// A field at one point of a step.
struct Tap {
    std::string field; ///< Its name in the Plan, such as "flow.velocity".
    std::string stage; ///< One of Inspector::stages().
    bool before = false;

    bool operator==(const Tap&) const = default;
};

/// Shows any field around any stage, fused or not, by repeating a step on a copy that runs `reference`.
/// The simulation that it follows is never touched.
class Inspector {
public:
    struct Stage {
        std::string name;
        std::string node;
        std::vector<std::string> writes;
    };

    Inspector(SharedLibrary library, const Device& device) : m_copy(std::move(library), device) {}

    /// `plan` is the followed simulation's preset, compiled for `reference` with the same options.
    Status load(Plan plan);
    [[nodiscard]] const Plan& plan() const { return m_copy.plan(); }
    [[nodiscard]] std::vector<Stage> stages() const;

    /// Copies the state on the GPU, without waiting. Call it just before the step of interest.
    Status follow(Simulation& simulation);

    /// Repeats that step and reads each tap as it is stored, with a flow grid's extra row and column.
    /// A stage that substeps repeat is read before its first run or after its last. Scratch that the step
    /// has not written yet is zero. It can be asked again without another follow().
    Result<std::vector<Image>> read(const std::vector<Tap>& taps, const Pointer& pointer = {});
    /// Repeats that step, and blames the first pass that writes a NaN or an infinity, or the leaf node
    /// that handed it one.
    std::optional<Diagnostic> blame(const Pointer& pointer = {});

private:
    struct Spoilt {
        size_t dispatch = 0;
        int64_t step = 0;
        Stage stage; ///< With only the field that it spoilt.
    };

    std::optional<Spoilt> firstSpoilt(const Pointer& pointer);
    std::optional<std::string> leafBehind(const Spoilt& spoilt, const Pointer& pointer);
    Status rewind();

    Simulation m_copy;
    std::shared_ptr<const Checkpoint> m_before;
};

} // namespace seafire
