#include "core/profile/fit.h"

#include "core/preset/shown_solver.h"
#include "core/preset/wiring.h"
#include "core/profile/summary.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace seafire {
namespace {

/// Scales a Domain's two grids.
struct Grids {
    const Node& domain;
    const NodeType& type;

    [[nodiscard]] Candidate at(double scale) const {
        const double flowCells = cells("flow_cells", scale);
        const double dyeCells = cells("dye_cells", scale);
        return {fmt::format("{}/{} cells", flowCells, dyeCells),
                {{domain.id + ".flow_cells", flowCells}, {domain.id + ".dye_cells", dyeCells}}};
    }

    [[nodiscard]] double cells(const char* name, double scale) const {
        constexpr double granule = 8;
        const ParameterType& range = *findNamed(type.parameters, name);
        const double wanted = std::get<double>(type.valueOf(domain, name)) * scale;
        return std::clamp(std::round(wanted / granule) * granule, range.min, range.max);
    }
};

FitSearch searchFlow(const Grids& grids, const Node& flow) {
    const auto candidate = [&](double scale, const char* solver, const char* countName, double count) {
        Candidate made = grids.at(scale);
        made.label += fmt::format(", {} {}", solver, count);
        made.values.insert({{flow.id + ".pressure_solver", solver}, {flow.id + "." + countName, count}});
        return made;
    };
    FitSearch search{candidate(3, "multigrid", "multigrid_cycles", 6)};
    // The preset's own tolerance may be far too loose for a yardstick.
    search.converged.values[flow.id + ".multigrid_tolerance"] = 1e-6;
    for (const double scale : {0.5, 0.75, 1.0, 1.5, 2.0}) {
        for (const double iterations : {4, 8, 20}) {
            search.candidates.push_back(candidate(scale, "chebyshev", "pressure_iterations", iterations));
        }
        for (const double cycles : {1, 2}) {
            search.candidates.push_back(candidate(scale, "multigrid", "multigrid_cycles", cycles));
        }
    }
    return search;
}

/// A free surface has no pressure solve, and spectral waves have no grids but powers of two.
FitSearch searchWater(const Grids& grids, bool spectral) {
    FitSearch search{grids.at(2)};
    for (const double scale :
         spectral ? std::vector{0.25, 0.5, 1.0} : std::vector{0.25, 0.375, 0.5, 0.75, 1.0, 1.5}) {
        search.candidates.push_back(grids.at(scale));
    }
    return search;
}

/// The cost of particles grows with the fourth power of the cells, so the choices lie close together.
FitSearch searchParticles(const Node& box, const NodeType& type, bool software) {
    const ParameterType& range = *findNamed(type.parameters, "cells");
    const double own = std::get<double>(type.valueOf(box, "cells"));
    const double limit = software ? std::get<double>(type.valueOf(box, "software_cells")) : 0;
    const auto at = [&](double scale) {
        const double wanted = std::round((limit > 0 ? std::min(own, limit) : own) * scale);
        const double cells = std::clamp(wanted, range.min, range.max);
        Candidate made{fmt::format("{} cells", cells), {{box.id + ".cells", cells}}};
        if (limit > 0) {
            made.values[box.id + ".software_cells"] = cells;
        }
        return made;
    };
    FitSearch search{at(1.5)};
    for (const double scale : {0.4, 0.5, 0.625, 0.75, 0.875, 1.0, 1.25}) {
        // The smallest may all be held to the same number.
        if (search.candidates.empty() || search.candidates.back().values != at(scale).values) {
            search.candidates.push_back(at(scale));
        }
    }
    return search;
}

} // namespace

Result<FitSearch> planSearch(const Preset& preset, const Library& library, bool software) {
    if (const Node* box = shownBox(preset, library)) {
        return searchParticles(*box, *library.find(box->type), software);
    }
    const auto feeding = [&](const Node* node, const char* input) {
        return node != nullptr ? driverOf(preset, library, {node->id, input}) : nullptr;
    };
    const Node* solver = shownSolver(preset, library);
    const Node* domain = feeding(feeding(solver, "tracking"), "domain");
    if (domain == nullptr) {
        return failure(problem("fit.no-flow", "the preset shows no liquid whose quality could be chosen"));
    }

    const Grids grids{*domain, *library.find(domain->type)};
    const bool spectral = solver->type == "waves" &&
                          library.find(solver->type)->valueOf(*solver, "method") == Value("spectral");
    FitSearch search = solver->type == "flow" ? searchFlow(grids, *solver) : searchWater(grids, spectral);
    // Dye does not act on the flow, so the converged solve need not pay for it.
    search.converged.values.erase(domain->id + ".dye_cells");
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
