#include "core/solvers/flip/poisson.h"

#include "core/solvers/flip/sweeps.h"
#include "core/solvers/particles/swarm.h"

namespace seafire {
namespace {

/// Two floats for each fill the shared memory that every GPU has.
constexpr int sharedCells = 4096;
constexpr int groupThreads = 256;
/// Enough to fill a large GPU, or a processor. Beyond that a thread takes several cells, and skips the air.
constexpr int mostThreads = 1 << 18;
constexpr int mostSoftwareThreads = 1 << 10;

/// The values of MOVE in cycle_move.glsl.
enum Move { RelaxBlack, Descend, Ascend, RelaxRed };

std::vector<int> firstsOfLevels(glm::ivec3 cells) {
    std::vector<int> firsts = {0};
    for (;; cells = (cells + 1) / 2) {
        firsts.push_back(firsts.back() + volumeOf(paddedSize(cells)) + 1);
        if (cells == glm::ivec3(1)) {
            return firsts;
        }
    }
}

Access addList(const NodeBuilder& node, const std::string& name, int count, Format format) {
    return {name, node.scratchArray(name, {count, 1, 1}, format)};
}

} // namespace

BoxPoisson::BoxPoisson(const NodeBuilder& node, glm::ivec3 cells)
    : m_firsts(firstsOfLevels(cells)), m_bottom(lastLevel()),
      m_mostThreads(node.options().software ? mostSoftwareThreads : mostThreads),
      m_ties(addList(node, "ties", m_firsts.back(), Format::RGBA32F)),
      m_inverse(addList(node, "inverse", m_firsts.back(), Format::R32F)),
      m_right(addList(node, "right", m_firsts.back(), Format::R32F)),
      m_guess(addList(node, "guess", m_firsts.back(), Format::R32F)),
      m_pressure{"pressure", node.stateArray("pressure", paddedSize(cells), Format::R32F, "Pa")},
      m_progress(addList(node, "progress", Sweeps::progressLength, Format::R32F)) {
    while (node.options().pipeline == Pipeline::Tuned && m_bottom > 0 &&
           m_firsts.back() - m_firsts[m_bottom - 1] <= sharedCells) {
        --m_bottom;
    }
}

void BoxPoisson::appendMatrix(PassWriter& step, const Access& surface, const Access& openings) const {
    step.each("flip/matrix", countOf(0), {surface, openings},
              {m_ties, m_inverse, m_guess, m_pressure, m_progress});
    for (int level = 1; level <= lastLevel(); ++level) {
        step.each("flip/coarsen", countOf(level), {}, {m_ties, m_inverse, m_guess}, {{"LEVEL", level}});
    }
}

void BoxPoisson::appendCycle(PassWriter& step) const {
    const std::vector<Access> reads = {m_ties, m_inverse, m_progress};
    const auto move = [&](Move kind, int level) {
        const int cells = kind == Descend ? countOf(level + 1) : countOf(level) / 2;
        const int threads = std::min(cells, m_mostThreads);
        step.compute("flip/cycle_move", {threads, 1, 1}, {std::min(threads, groupThreads), 1, 1}, reads,
                     {m_right, m_guess}, {{"MOVE", kind}, {"LEVEL", level}});
    };
    for (int level = 0; level < m_bottom; ++level) {
        move(RelaxBlack, level);
        move(Descend, level);
    }
    if (m_bottom < lastLevel()) {
        constexpr glm::ivec3 group(1024, 1, 1);
        step.compute("flip/cycle_bottom", group, group, reads, {m_right, m_guess},
                     {{"LEVEL", m_bottom},
                      {"LAST_LEVEL", lastLevel()},
                      {"SHARED_FIRST", m_firsts[m_bottom]},
                      {"SHARED_COUNT", m_firsts.back() - m_firsts[m_bottom]}});
    }
    for (int level = m_bottom - 1; level >= 0; --level) {
        move(Ascend, level);
        move(RelaxRed, level);
    }
}

void BoxPoisson::appendSolve(const NodeBuilder& node, PassWriter& step, std::vector<Access> flows) const {
    const Access response = addList(node, "response", countOf(0), Format::R32F);
    const Access search = addList(node, "search", countOf(0), Format::RG32F);
    const Sweeps sweeps(node, "parts", threads(), m_inverse, m_progress);
    flows.insert(flows.end(), {m_ties, m_pressure});
    sweeps.append(step, "flip/begin_solve", std::move(flows), {m_right, m_guess}, Sweeps::AfterBeginning);
    step.loop(node.integer("iterations"), [&] {
        appendCycle(step);
        sweeps.append(step, "flip/products", {m_ties, m_right, m_guess}, {response}, Sweeps::AfterProducts);
        sweeps.append(step, "flip/improve", {response}, {m_pressure, search, m_right, m_guess},
                      Sweeps::AfterImproving);
    });
}

} // namespace seafire
