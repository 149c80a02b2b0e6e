#include "core/plan/limits.h"

#include "core/solvers/particles/particles.h"

#include <algorithm>
#include <numeric>

namespace seafire {
namespace {

constexpr size_t maxValueSlots = 4096;
constexpr size_t maxSignals = 512;
constexpr double maxDispatches = 200'000;

/// How often each pass runs, without unrolling the loops.
std::vector<double> runsOf(const PassList& list) {
    std::vector<double> runs(list.passes.size(), 1);
    for (const Loop& loop : list.loops) {
        for (int pass = loop.first; pass < loop.last; ++pass) {
            runs[pass] *= loop.count;
        }
    }
    return runs;
}

} // namespace

Status checkLimits(const Plan& plan) {
    for (const Pass& pass : plan.step.passes) {
        if (plan.pipeline == Pipeline::Fragment && pass.kind == Pass::Kind::Compute) {
            // A drain's pass may come first, but removing the drain would not help.
            return failure(
                problem("plan.compute", "needs compute shaders, which the fragment pipeline does not have")
                    .on(plan.particles ? plan.particles->source.solver : pass.operations.front().scope.node));
        }
    }
    if (const std::vector<double> runs = runsOf(plan.step); !runs.empty()) {
        const Pass& busiest = plan.step.passes[std::max_element(runs.begin(), runs.end()) - runs.begin()];
        if (const double all = std::accumulate(runs.begin(), runs.end(), 0.0); all > maxDispatches) {
            return failure(
                problem("plan.dispatches",
                        "a step would take %1 dispatches; the limit is %2. Use fewer iterations or substeps",
                        all, maxDispatches)
                    .on(busiest.operations.front().scope.node));
        }
    }
    if (plan.signalFunctions.size() > maxSignals) {
        return failure(problem("plan.signals", "there are %1 signals; the limit is %2",
                               plan.signalFunctions.size(), maxSignals));
    }
    if (plan.values.size() > maxValueSlots) {
        return failure(problem("plan.values",
                               "the wired nodes hold %1 values and ramp stops; the limit is %2",
                               plan.values.size(), maxValueSlots));
    }
    return {};
}

} // namespace seafire
