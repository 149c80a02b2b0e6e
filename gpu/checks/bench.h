#pragma once

#include "gpu/checks/checks.h"
#include "gpu/jobs/start.h"

namespace seafire {

using Values = std::map<std::string, Value>;

/// Ends a check that cannot go on. It never leaves runCheck().
struct CheckAborted {
    Diagnostics causes;
};

template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw CheckAborted{result.error()};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// What a check sets its case up with, and reports its figures to.
class Bench {
public:
    Bench(HeadlessContext& context, SharedLibrary library, Pipeline pipeline)
        : m_context(context), m_library(std::move(library)), m_pipeline(pipeline) {}

    [[nodiscard]] HeadlessContext& context() const { return m_context; }
    [[nodiscard]] const Device& device() const { return m_context.device(); }
    [[nodiscard]] Pipeline pipeline() const { return m_pipeline; }

    /// A shipped preset, with controls or parameters changed.
    [[nodiscard]] Effect open(const std::string& preset, const Values& values = {}) const;
    /// Still water that keeps whatever lights it: the flash preset without its flash, its knee or its decay.
    [[nodiscard]] Effect stillWater(const Values& values = {}) const;
    [[nodiscard]] Simulation start(const Effect& effect, std::optional<Pipeline> pipeline = {}) const;

    void atMost(const std::string& what, double value, double limit);
    /// Measures how far `value` is from `expected`, as a share of the latter.
    void near(const std::string& what, double value, double expected, double tolerance);
    void holds(const std::string& what, bool condition);
    /// Measures how far some buffers of `other` are from those of `reference`, which may not be empty.
    void agree(const std::string& what, Simulation& reference, Simulation& other,
               const std::vector<std::string>& buffers, double limit);

    CheckReport report;

private:
    HeadlessContext& m_context;
    SharedLibrary m_library;
    Pipeline m_pipeline;
};

void set(Effect& effect, const Values& values);
/// Puts one of kernels/checks/ in the place of the confinement stage.
void plantKernel(Effect& effect, const std::string& name);
/// Adds a node, wires its output to `input` ("node.port"), and returns its id.
std::string attach(Effect& effect, const std::string& type, const std::string& input,
                   const Values& values = {});

/// Loads an edited effect under the same pipeline, and keeps as much of the state as the edit allows.
void reload(Simulation& simulation, const Effect& effect);
/// The same from step zero. Unlike a new simulation, it keeps the kernels that the two effects share.
void restart(Simulation& simulation, const Effect& effect);

void advance(Simulation& simulation, int64_t steps);
void advanceTo(Simulation& simulation, double seconds);

bool isFinite(const Snapshot& state);
/// The greater of two errors, or NaN if either is. std::max would drop a NaN, and let the check pass.
double worseOf(double first, double second);

} // namespace seafire
