#pragma once

#include "gpu/simulation.h"

namespace seafire {

/// Finds the mistakes in GLSL nodes that are not wired in yet, which no pass of a step would meet.
class UnwiredCode {
public:
    /// The id of all its problems. They do not hold the effect back.
    static constexpr std::string_view problemId = "glsl.unwired";

    /// `simulation` runs `preset`, compiled with previews.
    void check(const Preset& preset, const Library& library, Simulation& simulation);
    [[nodiscard]] Diagnostics problems() const;

private:
    /// By parameter and code, so that the driver is not asked again at every edit.
    std::map<std::pair<std::string, std::string>, std::optional<Diagnostic>> m_verdicts;
};

} // namespace seafire
