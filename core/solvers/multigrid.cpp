#include "core/solvers/multigrid.h"

#include "core/plan/fusion.h"
#include "core/solvers/buffers.h"

#include <cmath>

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;
/// Cells of a level along each side of a cell of the next. Strong smoothing bridges so wide a gap, and costs
/// less than the dispatches of the levels in between.
constexpr int ratio = 4;
constexpr int largestGroup = 32;

using Constants = PassWriter::Constants;

int longestOf(glm::ivec2 cells) {
    return std::max(cells.x, cells.y);
}

int pairsOf(glm::ivec2 cells) {
    return (cells.x + 1) / 2 * cells.y;
}

/// Whether one work group can hold a level, as kernels/multigrid/bottom.glsl does.
bool fitsInGroup(glm::ivec2 cells) {
    return longestOf(cells) <= 2 * largestGroup && pairsOf(cells) <= largestGroup * largestGroup;
}

void placeInTiles(Pass& pass, int tileSize, int groupSize) {
    pass.kind = Pass::Kind::Compute;
    pass.tileSize = tileSize;
    pass.groupSize = groupSize;
}

/// A cycle sums the residual down to every level, and then smooths each level on the way up only. That does
/// as well as sharing the sweeps between both ways, in half the dispatches.
class MultigridWriter {
public:
    MultigridWriter(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                    const Poisson& problem)
        : m_node(node), m_domain(domain), m_step(step), m_tuned(node.options().pipeline == Pipeline::Tuned),
          m_solution(problem.solution), m_progress{"progress", node.scratch("progress", {}, Format::RGBA32F),
                                                   anywhere},
          m_effect(cellField("effect", "effect")), m_move(cellField("move", "move")),
          m_moveEffect(cellField("moveEffect", "move_effect")),
          m_levels{{problem.cells, problem.faces, problem.source, cellField("proposal", "proposal").field}} {
        addLevel();
        while (!fitsInGroup(m_levels.back().cells)) {
            addLevel();
        }
        addLevel();
    }

    void write() {
        for (size_t level = 1; level <= lastStored(); ++level) {
            coarsenTo(level);
        }
        m_step.loop(cycles(), [&] { appendCycle(); });
    }

private:
    [[nodiscard]] int cycles() const { return m_node.integer("multigrid_cycles"); }

    [[nodiscard]] Access cellField(const std::string& inKernels, const std::string& name) const {
        return {inKernels, m_node.scratch(name, m_domain.flowGrid(), Format::R32F, "Pa")};
    }

    void addLevel() {
        const glm::ivec2 cells = (m_levels.back().cells + ratio - 1) / ratio;
        const Grid grid = m_domain.flowGrid(cells);
        const std::string level = std::to_string(m_levels.size());
        m_levels.push_back({cells, m_node.scratch("faces" + level, grid, Format::RGBA32F),
                            m_node.scratch("source" + level, grid, Format::R32F, "Pa"),
                            m_node.scratch("correction" + level, grid, Format::R32F, "Pa")});
    }

    [[nodiscard]] size_t base() const { return m_levels.size() - 1; }
    [[nodiscard]] size_t bottom() const { return m_levels.size() - 2; }
    /// `tuned` keeps the base in shared memory.
    [[nodiscard]] size_t lastStored() const { return m_tuned ? bottom() : base(); }
    /// The levels to which a cycle's last pass hands the next cycle's source.
    [[nodiscard]] size_t restrictedByDescent() const { return m_tuned ? std::min<size_t>(bottom(), 2) : 0; }

    [[nodiscard]] bool hasOddSeam(size_t level) const {
        return m_levels[level].cells % 2 * glm::ivec2(m_domain.dyeGrid.wrap) != glm::ivec2(0);
    }

    /// Across an odd seam two cells share a colour, which a window cannot hold.
    [[nodiscard]] bool runsInWindows(size_t level) const { return m_tuned && !hasOddSeam(level); }

    /// Always odd. A small level is bound by its dispatches, and a large one by the work that halos repeat.
    [[nodiscard]] int halfSweepsOn(size_t level) const {
        const glm::ivec2 cells = m_levels[level].cells;
        if (level == base()) {
            return (2 * longestOf(cells) + 2) | 1;
        }
        return level == 0 && cells.x * cells.y > 256 * 256 ? 13 : 15;
    }

    void coarsenTo(size_t level) {
        std::vector<Access> reads = {{"finerFaces", m_levels[level - 1].faces, anywhere}};
        std::vector<Access> writes = {{"faces", m_levels[level].faces}};
        if (!m_tuned) {
            m_step.map("multigrid/coarsen", reads, writes);
            return;
        }
        const bool restricts = level <= restrictedByDescent();
        if (restricts) {
            reads.push_back({"finerSource", m_levels[level - 1].source, anywhere});
            writes.push_back({"source", m_levels[level].source});
        }
        // Enough threads for three layers of the tile.
        placeInTiles(m_step.map("multigrid/coarsen_split", reads, writes, {{"RESTRICTS", restricts ? 1 : 0}}),
                     8, 14);
    }

    void restrictTo(size_t level) {
        m_step.map("multigrid/restrict", {{"finerSource", m_levels[level - 1].source, anywhere}},
                   {{"source", m_levels[level].source}});
    }

    void appendCycle() {
        for (size_t level = restrictedByDescent() + 1; level <= lastStored(); ++level) {
            restrictTo(level);
        }
        if (!m_tuned) {
            m_step.map("multigrid/begin", {}, {{"solution", m_levels.back().solution}});
            smooth(base());
            prolongAndSmooth(bottom());
        } else if (!runsInWindows(bottom() - 1)) {
            const Poisson& level = m_levels[bottom()];
            placeInTiles(m_step.map("multigrid/solve_bottom", bottomReads(), {{"solution", level.solution}},
                                    bottomConstants()),
                         longestOf(level.cells) + 1, bottomGroup());
        }
        for (size_t level = bottom() - 1; level > 0; --level) {
            if (runsInWindows(level)) {
                ascend(level, {}, {}, {{"FINEST", 0}});
            } else {
                prolongAndSmooth(level);
            }
        }
        const FieldId parts = runsInWindows(0) ? proposeInWindows() : propose();
        if (m_tuned) {
            descend(parts);
        } else {
            combine(parts);
        }
    }

    void smooth(size_t level) {
        m_step.loop(halfSweepsOn(level), [&] {
            m_step.map("multigrid/smooth", readsOf(m_levels[level]), {{"solution", m_levels[level].solution}},
                       {{"HALF_SWEEPS", halfSweepsOn(level)}});
        });
    }

    void prolongAndSmooth(size_t level) {
        const Poisson& coarse = m_levels[level + 1];
        m_step.map("multigrid/prolong",
                   {{"faces", m_levels[level].faces},
                    {"coarse", coarse.solution, anywhere},
                    {"coarseFaces", coarse.faces, anywhere}},
                   {{"solution", m_levels[level].solution}});
        smooth(level);
    }

    [[nodiscard]] std::vector<Access> bottomReads() const {
        return {{"finerFaces", m_levels[bottom()].faces, anywhere},
                {"finerSource", m_levels[bottom()].source, anywhere}};
    }

    [[nodiscard]] Constants bottomConstants() const {
        return {{"BOTTOM_X", m_levels[bottom()].cells.x},
                {"BOTTOM_Y", m_levels[bottom()].cells.y},
                {"BOTTOM_HALF_SWEEPS", halfSweepsOn(bottom())},
                {"BASE_HALF_SWEEPS", halfSweepsOn(base())},
                {"ODD_SEAMS", hasOddSeam(bottom()) || hasOddSeam(base()) ? 1 : 0}};
    }

    /// The side of the smallest work group that can solve the bottom.
    [[nodiscard]] int bottomGroup() const {
        const glm::ivec2 baseCells = m_levels.back().cells;
        const int threads = std::max(pairsOf(m_levels[bottom()].cells), 3 * baseCells.x * baseCells.y);
        return static_cast<int>(std::ceil(std::sqrt(threads)));
    }

    [[nodiscard]] int haloOn(size_t level) const { return halfSweepsOn(level) + 1; }

    [[nodiscard]] int tileOn(size_t level) const {
        const int least = level + 1 == bottom() ? 2 * (bottomGroup() - haloOn(level)) : 0;
        const int spread = std::max(spreadingTile(m_levels[level].cells), least);
        return std::min(spread, 2 * (largestGroup - haloOn(level)));
    }

    /// Appends prolongAndSmooth() as one dispatch, with whatever else its kernel is given to do.
    void ascend(size_t level, std::vector<Access> reads, std::vector<Access> writes, Constants constants) {
        const Poisson& own = m_levels[level];
        const Poisson& coarse = m_levels[level + 1];
        const bool solvesBottom = level + 1 == bottom();
        reads.insert(reads.end(), {{"faces", own.faces, anywhere},
                                   {"source", own.source, anywhere},
                                   {"coarseFaces", coarse.faces, anywhere},
                                   m_progress});
        if (solvesBottom) {
            const std::vector<Access> more = bottomReads();
            reads.insert(reads.end(), more.begin(), more.end());
            constants.merge(bottomConstants());
        } else {
            reads.push_back({"coarse", coarse.solution, anywhere});
        }
        writes.insert(writes.begin(), {"solution", own.solution});
        constants.insert({{"HALF_SWEEPS", halfSweepsOn(level)}, {"SOLVES_BOTTOM", solvesBottom ? 1 : 0}});
        placeInTiles(m_step.map("multigrid/ascend", reads, writes, constants), tileOn(level),
                     tileOn(level) / 2 + haloOn(level));
    }

    /// What the tolerance is a share of.
    [[nodiscard]] Access divergence() const {
        return {"divergence", m_node.plan().findField(m_node.id() + ".divergence").value()};
    }

    /// These two solve the finest level, and return the field whose texels add up to the dot products.
    FieldId propose() {
        prolongAndSmooth(0);
        const FieldId products = m_node.scratch("products", m_domain.flowGrid(), Format::RGBA32F);
        std::vector<Access> reads = readsOf(m_levels.front());
        reads.insert(reads.end(), {m_moveEffect, divergence(), m_progress});
        m_step.map("multigrid/products", reads, {{"products", products}, m_effect});
        return appendSum(m_node, m_step, "sum", products);
    }

    FieldId proposeInWindows() {
        const glm::ivec2 tiles = (m_levels.front().cells + tileOn(0) - 1) / tileOn(0);
        const FieldId parts = m_node.scratch("parts", {tiles}, Format::RGBA32F);
        ascend(0, {m_moveEffect, divergence()}, {{"parts", parts}, m_effect}, {{"FINEST", 1}});

        constexpr int mostPartsForEachGroup = 512;
        if (tiles.x * tiles.y <= mostPartsForEachGroup) {
            return parts;
        }
        const FieldId sum = m_node.scratch("sum", {}, Format::RGBA32F);
        placeInTiles(m_step.map("multigrid/total", {{"parts", parts, anywhere}, m_progress}, {{"sum", sum}},
                                countsOf(parts)),
                     1, largestGroup);
        return sum;
    }

    [[nodiscard]] Constants countsOf(FieldId parts) const {
        const glm::ivec2 size = m_node.plan().fields[parts].grid.size;
        return {{"PARTS_X", size.x}, {"PARTS_Y", size.y}};
    }

    /// Appends the pass that ends a cycle with its move, which adds up in `correction`.
    Pass& appendMove(const std::string& kernel, FieldId parts, FieldId correction,
                     const std::vector<Access>& moreWrites, Constants constants) {
        std::vector<Access> writes = {
            {"correction", correction}, m_move, m_moveEffect, {"source", m_levels.front().source}};
        std::vector<Access> reads = writes;
        reads.insert(
            reads.end(),
            {{"parts", parts, anywhere}, {"proposal", m_levels.front().solution}, m_effect, m_progress});
        writes.insert(writes.end(), moreWrites.begin(), moreWrites.end());
        constants["CYCLES"] = cycles();
        return m_step.map(kernel, reads, writes, constants);
    }

    void combine(FieldId parts) {
        appendMove("multigrid/combine", parts, m_solution, {}, {});
        m_step.map("multigrid/conclude", {{"parts", parts}, m_progress}, {{"progress", m_progress.field}},
                   {{"CYCLES", cycles()}});
    }

    void descend(FieldId parts) {
        std::vector<Access> writes = {{"solution", m_solution}, {"progress", m_progress.field}};
        for (size_t level = 1; level <= restrictedByDescent(); ++level) {
            writes.push_back({"source" + std::to_string(level), m_levels[level].source});
        }
        Constants constants = countsOf(parts);
        constants["RESTRICTIONS"] = static_cast<int>(restrictedByDescent());
        const FieldId moves = cellField("correction", "moves").field;
        placeInTiles(appendMove("multigrid/descend", parts, moves, writes, constants), ratio * ratio,
                     ratio * ratio);
    }

    const NodeBuilder& m_node;
    const DomainPort& m_domain;
    PassWriter& m_step;
    bool m_tuned;
    FieldId m_solution;
    Access m_progress; ///< See kernels/multigrid/progress.glsl.
    Access m_effect;   ///< The part of the source that the proposal accounts for.
    Access m_move;
    Access m_moveEffect;
    /// From the finest, whose solution is a cycle's proposal, down to the bottom and the base.
    std::vector<Poisson> m_levels;
};

} // namespace

void solveByMultigrid(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                      const Poisson& problem) {
    MultigridWriter(node, domain, step, problem).write();
}

} // namespace seafire
