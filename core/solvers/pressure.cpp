#include "core/solvers/pressure.h"

#include "core/plan/fusion.h"
#include "core/solvers/buffers.h"

namespace seafire {
namespace {

std::vector<Access> readsOf(const Poisson& problem) {
    return {{"solution", problem.solution, 1}, {"source", problem.source}, {"faces", problem.faces}};
}

void sweepRedBlack(PassWriter& step, const Poisson& problem, int iterations) {
    for (int half = 0; half < 2 * iterations; ++half) {
        step.map("pressure/red_black", readsOf(problem), {{"solution", problem.solution}},
                 {{"COLOR", half % 2}});
    }
}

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

void appendVCycle(const NodeBuilder& node, PassWriter& step, std::span<const Poisson> levels) {
    constexpr int smoothing = 2;
    const Poisson& fine = levels.front();
    sweepRedBlack(step, fine, smoothing);
    if (levels.size() > 1) {
        const Poisson& coarse = levels[1];
        const Field& source = node.plan().fields[fine.source];
        const std::string name = "residual" + std::to_string(levels.size());
        const FieldId residual = node.scratch(name, Grid(source.grid), Format::R32F, "Pa");
        step.map("pressure/residual", readsOf(fine), {{"residual", residual}});
        step.map("pressure/restrict", {{"residual", residual, Access::anywhere}},
                 {{"source", coarse.source}, {"solution", coarse.solution}});
        appendVCycle(node, step, levels.subspan(1));
        step.map("pressure/prolong",
                 {{"solution", fine.solution},
                  {"coarse", coarse.solution, Access::anywhere},
                  {"coarseFaces", coarse.faces, Access::anywhere},
                  {"faces", fine.faces}},
                 {{"solution", fine.solution}});
    }
    sweepRedBlack(step, fine, smoothing);
}

/// V-cycles propose corrections, and conjugate residuals decide how much of each to take.
void solveByMultigrid(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                      const Poisson& problem) {
    Poisson proposal = problem;
    proposal.solution = node.scratch("proposal", domain.flowGrid(), Format::R32F, "Pa");
    const Access search{"search", node.scratch("search", domain.flowGrid(), Format::RG32F, "Pa")};
    const FieldId products = node.scratch("products", domain.flowGrid(), Format::RGBA32F);
    step.map("pressure/begin_search", {}, {{"solution", proposal.solution}, search});

    std::vector<Poisson> levels = {proposal};
    while (std::max(levels.back().cells.x, levels.back().cells.y) > 2) {
        const glm::ivec2 cells = (levels.back().cells + 1) / 2;
        const Grid grid = domain.flowGrid(cells);
        const std::string level = std::to_string(levels.size());
        const Poisson coarse{cells, node.scratch("faces" + level, grid, Format::RGBA32F),
                             node.scratch("source" + level, grid, Format::R32F, "Pa"),
                             node.scratch("correction" + level, grid, Format::R32F, "Pa")};
        step.map("pressure/coarsen", {{"fine", levels.back().faces, Access::anywhere}},
                 {{"faces", coarse.faces}});
        levels.push_back(coarse);
    }
    step.loop(node.integer("multigrid_cycles"), [&] {
        appendVCycle(node, step, levels);
        std::vector<Access> reads = readsOf(proposal);
        reads.push_back(search);
        step.map("pressure/products", reads, {{"products", products}});
        const Access correction{"correction", problem.solution};
        reads.insert(reads.end(),
                     {correction, {"sums", appendSum(node, step, "sum", products), Access::anywhere}});
        step.map("pressure/combine", reads,
                 {correction, search, {"source", problem.source}, {"solution", proposal.solution}});
    });
}

} // namespace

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
