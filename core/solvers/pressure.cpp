#include "core/solvers/pressure.h"

#include "core/plan/fusion.h"
#include "core/solvers/multigrid.h"

namespace seafire {
namespace {

/// Runs `total` iterations as a loop over batches and one smaller batch, since only a batch can be fused.
void inBatches(PassWriter& step, int total, int batch, const std::function<void(int)>& append) {
    if (total >= batch) {
        step.loop(total / batch, [&] { append(batch); });
    }
    if (total % batch != 0) {
        append(total % batch);
    }
}

void solveByJacobi(PassWriter& step, const Poisson& problem, int iterations) {
    constexpr int batch = 6;
    inBatches(step, iterations, batch, [&](int count) {
        for (int i = 0; i < count; ++i) {
            step.map("pressure/jacobi", readsOf(problem), {{"solution", problem.solution}});
        }
    });
}

/// Many iterations a dispatch, in registers and shared memory. Each costs two cells of halo.
void solveInWindows(PassWriter& step, const Poisson& problem, int iterations) {
    constexpr int largestWindow = 64;
    // A small grid is bound by its dispatches, and a large one by the halo's repeated work.
    const int batch = problem.cells.x * problem.cells.y <= 256 * 256 ? 10 : 5;
    inBatches(step, iterations, batch, [&](int count) {
        Pass& pass = step.map("pressure/red_black_window", readsOf(problem), {{"solution", problem.solution}},
                              {{"ITERATIONS", count}});
        pass.kind = Pass::Kind::Compute;
        pass.tileSize = std::min(spreadingTile(problem.cells + 1), largestWindow - 4 * count);
        pass.groupSize = pass.tileSize / 2 + 2 * count;
    });
}

} // namespace

std::vector<Access> readsOf(const Poisson& problem) {
    return {{"solution", problem.solution, 1}, {"source", problem.source}, {"faces", problem.faces}};
}

void sweepRedBlack(PassWriter& step, const Poisson& problem, int iterations) {
    for (int half = 0; half < 2 * iterations; ++half) {
        step.map("pressure/red_black", readsOf(problem), {{"solution", problem.solution}},
                 {{"COLOR", half % 2}});
    }
}

void solvePressure(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                   const Poisson& problem) {
    const std::string& solver = node.text("pressure_solver");
    const int iterations = node.integer("pressure_iterations");
    // Across the seam of an odd wrapping grid two cells share a colour, which the windowed kernel cannot
    // hold.
    const glm::ivec2 oddSeams = problem.cells % 2 * glm::ivec2(domain.dyeGrid.wrap);

    if (solver == "multigrid") {
        solveByMultigrid(node, domain, step, problem);
    } else if (solver == "jacobi") {
        solveByJacobi(step, problem, iterations);
    } else if (node.options().pipeline == Pipeline::Tuned && oddSeams == glm::ivec2(0)) {
        solveInWindows(step, problem, iterations);
    } else {
        inBatches(step, iterations, 3, [&](int count) { sweepRedBlack(step, problem, count); });
    }
}

} // namespace seafire
