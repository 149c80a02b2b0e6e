#include "app/cli/benchmark_text.h"
#include "app/cli/profile_text.h"
#include "core/text.h"
#include "gpu/jobs/profile.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace seafire::cli {
namespace {

/// Prints each result and redraws the plot at once, so that a run that is cut off keeps what it had.
class Report {
public:
    explicit Report(const BenchmarkOptions& options) : m_options(options) {
        std::cout << (options.json ? formatResultsStart() : "") << std::flush;
    }

    void add(BenchmarkResult result) {
        m_results.push_back(std::move(result));
        std::cout << (m_options.json ? formatResult(m_results, m_results.size() - 1) : "") << std::flush;
        table() << describeResult(m_results, m_results.size() - 1) << std::flush;
        m_plotted = m_options.plot.empty() ? Status()
                                           : writeAtomically(m_options.plot, formatBenchmarkPlot(m_results));
    }

    void fail(const std::string& name, const Diagnostics& causes) {
        for (const Diagnostic& cause : causes) {
            m_errors.push_back(problem("benchmark.case", "the case %1 failed: %2", name, cause.describe()));
            table() << '\n' << m_errors.back().message() << '\n' << std::flush;
        }
    }

    Reply finish(const std::vector<std::string>& skipped = {}) {
        Reply reply{.json = {{"skipped", skipped}}, .errors = m_errors, .printed = true};
        if (!m_plotted) {
            reply.errors.push_back(m_plotted.error().front());
        }
        if (!reply.errors.empty()) {
            reply.json["errors"] = toJson(reply.errors);
        }
        table() << describeOutcome(m_results)
                << (skipped.empty() ? "" : "\nToo heavy for a software renderer: " + join(skipped) + "\n");
        std::cout << (m_options.json ? formatResultsEnd(reply.json) : "");
        return reply;
    }

private:
    [[nodiscard]] std::ostream& table() const { return m_options.json ? std::cerr : std::cout; }

    const BenchmarkOptions& m_options;
    BenchmarkResults m_results;
    Diagnostics m_errors;
    Status m_plotted;
};

Result<BenchmarkResult> measure(const BenchmarkCase& chosen, const Effect& effect, const Device& device,
                                std::optional<int> steps) {
    constexpr int softwareSteps = 4;
    // The last variant wakes the GPU, which the cheaper one does with less overshoot.
    ProfileJob job{
        .variants = {{chosen.name, effect, Pipeline::Reference}, {chosen.name, effect, Pipeline::Tuned}},
        .steps = steps.value_or(device.software ? softwareSteps : chosen.steps),
        .drawn = chosen.drawn,
        .progress = progressOnTerminal(),
        .pictured = false};
    job.warmUpSteps = device.software ? std::min(chosen.warmUpSteps, job.steps) : chosen.warmUpSteps;
    return profile(job, device).map([&](const Capture& capture) {
        return BenchmarkResult{BenchmarkHeading(chosen), device.renderer, device.software,
                               job.warmUpSteps,          job.steps,       describeRuns(capture).json["runs"]};
    });
}

Outcome run(const std::vector<BenchmarkCase>& cases, const BenchmarkOptions& options) {
    const Result<SharedLibrary> library = openLibrary();
    const auto context = library.and_then([](const SharedLibrary&) { return HeadlessContext::create(); });
    if (!context) {
        return failure(context.error());
    }
    const Device& device = (*context)->device();
    if (device.software && std::none_of(cases.begin(), cases.end(), std::mem_fn(&BenchmarkCase::light))) {
        return failure(problem("benchmark.software", "too heavy for the software renderer %1: %2",
                               device.renderer, join(namesOf(cases))));
    }

    Report report(options);
    std::vector<std::string> skipped;
    for (const BenchmarkCase& chosen : cases) {
        if (device.software && !chosen.light) {
            skipped.push_back(chosen.name);
            continue;
        }
        Result<BenchmarkResult> result = chosen.open(*library).and_then(
            [&](const Effect& effect) { return measure(chosen, effect, device, options.steps); });
        if (result) {
            report.add(std::move(*result));
        } else {
            report.fail(chosen.name, result.error());
        }
    }
    return report.finish(skipped);
}

Outcome replay(const BenchmarkOptions& options) {
    BenchmarkResults results;
    for (const std::string& file : options.saved) {
        const Result<BenchmarkResults> loaded = loadBenchmarkResults(file);
        if (!loaded) {
            return failure(loaded.error());
        }
        for (const BenchmarkResult& result : *loaded) {
            BenchmarkResult* earlier = findNamed(results, result.name);
            (earlier != nullptr ? *earlier : results.emplace_back()) = result;
        }
    }
    if (results.empty()) {
        return failure({problem("benchmark.empty", "holds no cases")}, join(options.saved));
    }
    Report report(options);
    for (BenchmarkResult& result : results) {
        report.add(std::move(result));
    }
    return report.finish();
}

Reply list(const std::vector<BenchmarkCase>& cases) {
    Reply reply;
    for (const BenchmarkCase& listed : cases) {
        reply.json["cases"].push_back(listed.toJson());
        reply.text += fmt::format("{:<18} {}\n", listed.name, listed.description);
    }
    return reply;
}

} // namespace

Outcome runBenchmark(const BenchmarkOptions& options) {
    if (!options.saved.empty()) {
        return replay(options);
    }
    return loadBenchmarkCases(options.cases.empty() ? shippedBenchmark() : Path(options.cases))
        .and_then([&](const std::vector<BenchmarkCase>& cases) { return chooseCases(cases, options.only); })
        .and_then([&](const std::vector<BenchmarkCase>& cases) {
            return options.list ? list(cases) : run(cases, options);
        });
}

} // namespace seafire::cli
