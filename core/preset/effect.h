#pragma once

#include "core/plan/compiler.h"

namespace seafire {

/// A preset with what it takes to compile it.
struct Effect {
    Preset preset;
    Path file; ///< Named in messages, and the start of the preset's relative file names.
    SharedLibrary library;

    /// Opens a file or a shipped preset, and applies a tier and then settings of the form NAME=VALUE.
    static Result<Effect> open(const std::string& pathOrName, SharedLibrary library,
                               const std::vector<std::string>& settings = {}, const std::string& tier = {});

    /// See CompileOptions for `engineSlots` and `software`.
    [[nodiscard]] Result<Plan> compile(Pipeline pipeline, int engineSlots = 0, bool software = false) const;
};

} // namespace seafire
