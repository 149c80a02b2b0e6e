#pragma once

#include "core/sweep/variant.h"
#include "gpu/jobs/progress.h"
#include "gpu/jobs/render.h"

namespace seafire {

struct SweepVariant {
    VariantSettings settings;
    Effect effect;
    std::optional<Pipeline> pipeline; ///< If unset, whichever suits the device.
};

struct SweepJob {
    std::vector<SweepVariant> variants; ///< Those of all shards. No two have the same settings.
    Path folder;
    int shard = 0; ///< It takes every `shards`-th variant from this one on.
    int shards = 1;
    int columns = 1; ///< Of the contact sheet.

    double seconds = 0; ///< When each variant's picture is taken, unless `steps` says.
    std::optional<int64_t> steps;
    std::string buffer = "beauty";
    std::optional<glm::ivec2> size;
    std::string target; ///< If named, each variant is also exported.
};

enum class VariantState {
    Made,
    Skipped, ///< An earlier run finished it.
    Failed,
    Elsewhere ///< It is another shard's.
};

struct VariantOutcome {
    Path folder;
    VariantState state = VariantState::Elsewhere;
    std::vector<Path> files;
    Diagnostics errors;
};

struct Swept {
    std::vector<VariantOutcome> variants;
    /// Whichever shard finds every variant made or failed draws it. Until then it is an empty path.
    Result<Path> contactSheet;
};

/// Makes each variant in its own folder. Shards may run at once into one folder, and a variant that fails
/// does not stop the others.
Result<Swept> sweep(const SweepJob& job, const Device& device, const Progress& progress = {});

} // namespace seafire
