#pragma once

#include "core/nodes/library.h"
#include "gpu/headless_context.h"

#include <functional>

namespace seafire {

/// One figure that a check measured, and the bound that it must stay within.
struct Measurement {
    std::string what;
    double value = 0;
    double limit = 0;

    /// A NaN fails.
    [[nodiscard]] bool passed() const { return value <= limit; }
};

struct CheckReport {
    std::vector<Measurement> measurements;
    Diagnostics errors; ///< Why the check could not run to its end.

    [[nodiscard]] bool passed() const;
    /// One line for each measurement and error.
    [[nodiscard]] std::string describe() const;
};

class Bench;

/// A test that needs a GPU but no Qt, so that the test suite and `seafire-cli selftest` share it.
struct Check {
    std::string name; ///< "group/what".
    void (*body)(Bench&) = nullptr;
    bool lengthy = false; ///< Takes minutes on a software renderer.
};

const std::vector<Check>& allChecks();

/// `context` must be current. Checks that do not compare pipelines use `pipeline`.
CheckReport runCheck(const Check& check, HeadlessContext& context, const SharedLibrary& library,
                     Pipeline pipeline);

} // namespace seafire
