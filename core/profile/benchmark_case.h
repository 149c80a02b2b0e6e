#pragma once

#include "core/json.h"
#include "core/preset/effect.h"

namespace seafire {

/// A limit on one figure of a case's `tuned` run.
struct BenchmarkTarget {
    std::string figure; ///< A key of a run in profile's JSON, or "speed_up" over `reference`.
    double limit = 0;
    bool atLeast = false;
    std::string against; ///< An earlier case. The figure is then over that case's, or a speed-up over it.
    std::string stage;   ///< Counts only the rows of this name, rather than the whole step.
};

/// What a case's figures mean. Saved results carry it, so that they can be read without the case's file.
struct BenchmarkHeading {
    std::string name;
    std::string description;
    std::vector<BenchmarkTarget> targets;
    std::string series; ///< Its line in the plot. Empty leaves it out.
    std::string axis;   ///< What `size` counts. Each axis gets a panel.
    double size = 0;

    static BenchmarkHeading read(JsonReader& reader);
    [[nodiscard]] Json toJson() const;
};

struct BenchmarkCase : BenchmarkHeading {
    std::string preset;
    std::vector<std::string> removed; ///< Ids of nodes.
    std::vector<Path> added;          ///< Presets whose nodes and wires join those of `preset`.
    std::vector<std::string> settings;
    std::vector<std::string> drawn;
    int warmUpSteps = 0;
    int steps = 0;
    bool light = false; ///< A software renderer can afford it.

    [[nodiscard]] Result<Effect> open(SharedLibrary library) const;
};

Path shippedBenchmark();
Result<std::vector<BenchmarkCase>> loadBenchmarkCases(const Path& file);

/// The cases whose names contain one of `texts`, and those that they are held against. All, for no text.
Result<std::vector<BenchmarkCase>> chooseCases(std::vector<BenchmarkCase> cases,
                                               const std::vector<std::string>& texts);

} // namespace seafire
