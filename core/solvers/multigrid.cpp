#include "core/solvers/multigrid.h"

#include "core/solvers/buffers.h"

namespace seafire {
namespace {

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

} // namespace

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

} // namespace seafire
