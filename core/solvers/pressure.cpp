#include "core/solvers/pressure.h"

#include "core/plan/fusion.h"
#include "core/solvers/multigrid.h"

#include <algorithm>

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

void sweepRedBlack(PassWriter& step, const Poisson& problem, int iterations) {
    for (int half = 0; half < 2 * iterations; ++half) {
        step.map("pressure/red_black", readsOf(problem), {{"solution", problem.solution}},
                 {{"COLOR", half % 2}});
    }
}

void solveInPackedColors(const NodeBuilder& node, PassWriter& step, const Poisson& problem, int iterations) {
    Grid half = node.plan().fields[problem.solution].grid;
    half.size.x = (half.size.x + 1) / 2;
    const std::array<FieldId, 2> colors = {node.scratch("red", half, Format::R32F, "Pa"),
                                           node.scratch("black", half, Format::R32F, "Pa")};
    const auto sweep = [&](int color, bool first, bool last) {
        Pass& pass = step.map("pressure/packed_colors",
                              {{"other", colors.at(1 - color), Access::anywhere},
                               {"source", problem.source, Access::anywhere},
                               {"faces", problem.faces, Access::anywhere}},
                              {{"own", last ? problem.solution : colors.at(color)}},
                              {{"COLOR", color}, {"FIRST", first ? 1 : 0}, {"LAST", last ? 1 : 0}});
        // A grid is one texel wider than a round number, so smaller groups waste fewer threads.
        pass.tileSize = pass.groupSize = 8;
    };
    sweep(0, true, false);
    step.loop(iterations - 1, [&] {
        sweep(1, false, false);
        sweep(0, false, false);
    });
    sweep(1, false, true);
}

void solveByChebyshev(PassWriter& step, const Poisson& problem, int iterations) {
    step.loop(iterations, [&] {
        for (const int color : {0, 1}) {
            step.map("pressure/chebyshev", readsOf(problem), {{"solution", problem.solution}},
                     {{"COLOR", color}, {"TOTAL", iterations}});
        }
    });
}

/// A small grid is bound by its dispatches, and a large one by the work that halos repeat.
bool isSmall(const Poisson& problem) {
    return problem.cells.x * problem.cells.y <= 256 * 256;
}

/// Many iterations a dispatch, in registers and shared memory. Each costs two cells of halo. Where `flow` is
/// given, the last dispatch also projects it and finds its motion.
void solveInWindows(PassWriter& step, const Poisson& problem, int iterations, bool overshoots,
                    const Projected* flow) {
    const int mostPerDispatch = isSmall(problem) ? 10 : 5;
    const int dispatches = (iterations + mostPerDispatch - 1) / mostPerDispatch;
    const int batch = (iterations + dispatches - 1) / dispatches;
    const auto append = [&](int first, int perTurn, int count, const Projected* projected) {
        constexpr int largestWindow = 64;
        std::vector<Access> reads = {
            {"guess", problem.solution, 1}, {"source", problem.source}, {"faces", problem.faces}};
        std::vector<Access> writes = {{"solution", problem.solution}};
        if (projected != nullptr) {
            reads.insert(reads.end(), {{"unprojected", flow->velocity}, {"pressure", flow->pressure, 1}});
            writes = {{"velocity", flow->velocity}, {"pressure", flow->pressure}, {"motion", flow->motion}};
            step.stage("pressure + project + shear");
        }
        Pass& pass = step.map(projected != nullptr ? "pressure/project_window" : "pressure/solve_window",
                              reads, writes,
                              {{"ITERATIONS", count},
                               {"TOTAL", overshoots ? iterations : 0},
                               {"FIRST", overshoots ? first : 0},
                               {"PER_TURN", overshoots ? perTurn : 0}});
        const int halo = 2 * count + (projected != nullptr ? 2 : 0);
        pass.kind = Pass::Kind::Compute;
        // The projection needs a thread for each cell of the tile and of the ring around it.
        const int largestTile = projected != nullptr ? 2 * halo - 4 : largestWindow;
        pass.tileSize = std::min({spreadingTile(problem.cells + 1), largestWindow - 2 * halo, largestTile});
        pass.groupSize = pass.tileSize / 2 + halo;
    };
    const int last = (iterations - 1) % batch + 1;
    if (iterations > last) {
        step.loop((iterations - last) / batch, [&] { append(0, batch, batch, nullptr); });
    }
    append(iterations - last, 0, last, flow);
}

} // namespace

std::vector<Access> readsOf(const Poisson& problem) {
    return {{"solution", problem.solution, 1}, {"source", problem.source}, {"faces", problem.faces}};
}

bool appendProjection(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                      const Poisson& problem, const Projected& flow) {
    const std::string& solver = node.text("pressure_solver");
    const int iterations = node.integer("pressure_iterations");
    // Across the seam of an odd wrapping grid two cells share a colour, which only the plainest kernels can
    // hold.
    const glm::ivec2 oddSeams = problem.cells % 2 * glm::ivec2(domain.dyeGrid.wrap);

    step.stage("pressure");
    if (solver == "multigrid") {
        solveByMultigrid(node, domain, step, problem);
    } else if (solver == "jacobi") {
        solveByJacobi(step, problem, iterations);
    } else if (node.options().pipeline == Pipeline::Tuned && oddSeams == glm::ivec2(0)) {
        solveInWindows(step, problem, iterations, solver == "chebyshev", isSmall(problem) ? &flow : nullptr);
        if (isSmall(problem)) {
            return true;
        }
    } else if (solver == "chebyshev") {
        solveByChebyshev(step, problem, iterations);
    } else if (oddSeams == glm::ivec2(0)) {
        solveInPackedColors(node, step, problem, iterations);
    } else {
        inBatches(step, iterations, 3, [&](int count) { sweepRedBlack(step, problem, count); });
    }
    step.stage("project").map("pressure/project",
                              {{"unprojected", flow.velocity},
                               {"pressure", flow.pressure, 1},
                               {"solution", problem.solution, 1},
                               {"faces", problem.faces}},
                              {{"velocity", flow.velocity}, {"pressure", flow.pressure}});
    return false;
}

} // namespace seafire
