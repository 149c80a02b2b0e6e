#include "core/profile/fit.h"

#include "core/profile/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace seafire {
namespace {

/// The node that feeds an input, through any reroutes.
const Node* feeding(const Preset& preset, const Node* node, const std::string& input) {
    const std::vector<Address> sources =
        node != nullptr ? preset.sources({node->id, input}) : std::vector<Address>();
    const Node* source = sources.empty() ? nullptr : preset.find(sources.front().node);
    return source != nullptr && source->type == "reroute" ? feeding(preset, source, "input") : source;
}

} // namespace

Result<FitSearch> planSearch(const Preset& preset, const Library& library) {
    const auto display = std::find_if(preset.nodes.begin(), preset.nodes.end(),
                                      [](const Node& node) { return node.type == "display"; });
    const Node* flow = display == preset.nodes.end() ? nullptr : &*display;
    for (const char* input : {"scene", "surface", "glow", "flow"}) {
        flow = feeding(preset, flow, input);
    }
    const Node* domain = feeding(preset, feeding(preset, flow, "tracking"), "domain");
    if (domain == nullptr) {
        return failure(problem("fit.no-flow", "the preset shows no Flow whose quality could be chosen"));
    }

    const NodeType& type = *library.find(domain->type);
    const auto candidate = [&](double scale, const char* solver, const char* countName, double count) {
        const auto scaled = [&](const char* name, double factor) {
            constexpr double granule = 8;
            const double cells =
                std::round(std::get<double>(type.valueOf(*domain, name)) * factor / granule) * granule;
            const auto& parameters = type.parameters;
            const auto range = std::find_if(parameters.begin(), parameters.end(),
                                            [&](const ParameterType& p) { return p.name == name; });
            return std::clamp(cells, range->min, range->max);
        };
        const double flowCells = scaled("flow_cells", scale);
        const double dyeCells = scaled("dye_cells", scale);
        return Candidate{fmt::format("{}/{} cells, {} {}", flowCells, dyeCells, solver, count),
                         {{domain->id + ".flow_cells", flowCells},
                          {domain->id + ".dye_cells", dyeCells},
                          {flow->id + ".pressure_solver", solver},
                          {flow->id + "." + countName, count}}};
    };

    FitSearch search{candidate(3, "multigrid", "multigrid_cycles", 6)};
    // Dye does not act on the flow, so the converged solve need not pay for it.
    search.converged.values.erase(domain->id + ".dye_cells");
    for (const double scale : {0.5, 0.75, 1.0, 1.5, 2.0}) {
        for (const double iterations : {10, 30, 90}) {
            search.candidates.push_back(candidate(scale, "red-black", "pressure_iterations", iterations));
        }
        for (const double cycles : {1, 2}) {
            search.candidates.push_back(candidate(scale, "multigrid", "multigrid_cycles", cycles));
        }
    }
    return search;
}

std::vector<Candidate> paretoFront(std::vector<Candidate> candidates) {
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.gpuMs < b.gpuMs; });
    std::vector<Candidate> front;
    for (const Candidate& candidate : candidates) {
        if (candidate.keepsTheEffect() && (front.empty() || candidate.error < front.back().error)) {
            front.push_back(candidate);
        }
    }
    return front;
}

Result<std::vector<Candidate>> chooseTiers(const std::vector<Candidate>& candidates, double budgetMs) {
    const std::vector<Candidate> front = paretoFront(candidates);
    if (front.empty() || !(front.front().gpuMs <= budgetMs)) {
        return failure(problem("fit.budget",
                               "nothing fits %1 ms; the cheapest choice that keeps the effect takes %2 ms",
                               budgetMs, formatMs(front.empty() ? untimed : front.front().gpuMs)));
    }
    const auto bestWithin = [&](double ms) {
        return *std::find_if(front.rbegin(), front.rend(),
                             [&](const Candidate& candidate) { return candidate.gpuMs <= ms; });
    };
    const Candidate high = bestWithin(budgetMs);
    return std::vector{front.front(), bestWithin(std::midpoint(front.front().gpuMs, high.gpuMs)), high};
}

void storeTiers(Preset& preset, const std::vector<Candidate>& chosen) {
    preset.tiers = {
        {"low", chosen.at(0).values}, {"medium", chosen.at(1).values}, {"high", chosen.at(2).values}};
}

} // namespace seafire
