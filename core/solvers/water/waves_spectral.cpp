#include "core/solvers/water/waves_spectral.h"

#include <cmath>

namespace seafire {
namespace {

/// Three levels of butterflies a pass fetch the fewest texels for the passes that they save.
constexpr int largestRadix = 8;

class SpectrumWriter {
public:
    SpectrumWriter(const NodeBuilder& node, Scope scope, FieldId state)
        : m_step(node.plan().step, std::move(scope)), m_cells(node.plan().fields[state].grid.size),
          m_state(state),
          m_spectrum(node.scratch("spectrum", Grid(node.plan().fields[state].grid), Format::RG32F)) {}

    void writePlain() {
        m_step.stage("transform");
        stockham(Axis::Rows, false, m_state, m_spectrum);
        stockham(Axis::Columns, false, m_spectrum, m_spectrum);
        m_step.stage("evolve");
        apply("waves/evolve", m_spectrum, m_spectrum);
        m_step.stage("transform back");
        apply("waves/unfold", m_spectrum, m_spectrum);
        stockham(Axis::Columns, true, m_spectrum, m_spectrum);
        stockham(Axis::Rows, true, m_spectrum, m_state);
    }

    void writeTuned() {
        m_step.stage("transform + evolve + transform back");
        wholeLines(m_state, m_spectrum, {{"ALONG_X", 1}, {"FORWARD", 1}, {"INVERSE", 0}});
        wholeLines(m_spectrum, m_spectrum, {{"ALONG_X", 0}, {"FORWARD", 1}, {"INVERSE", 1}});
        wholeLines(m_spectrum, m_state, {{"ALONG_X", 1}, {"FORWARD", 0}, {"INVERSE", 1}});
    }

private:
    enum class Axis { Rows, Columns };

    Pass& apply(const std::string& kernel, FieldId from, FieldId to,
                const PassWriter::Constants& constants = {}) {
        return m_step.map(kernel, {{"source", from, Access::anywhere}}, {{"result", to}}, constants);
    }

    void stockham(Axis axis, bool inverse, FieldId from, FieldId to) {
        const int size = axis == Axis::Rows ? m_cells.x : m_cells.y;
        for (int span = 1; span < size; span *= largestRadix) {
            const int radix = std::min(largestRadix, size / span);
            apply("waves/stockham", span == 1 ? from : m_spectrum, span * radix == size ? to : m_spectrum,
                  {{"ALONG_X", axis == Axis::Rows}, {"INVERSE", inverse}, {"SPAN", span}, {"RADIX", radix}});
        }
    }

    void wholeLines(FieldId from, FieldId to, const PassWriter::Constants& constants) {
        // A tile's cells must hold a whole line. The larger tile takes all 32 KiB of shared memory.
        constexpr int usualTile = 32;
        Pass& pass = apply("waves/lines", from, to, constants);
        pass.kind = Pass::Kind::Compute;
        pass.tileSize = std::max(m_cells.x, m_cells.y) <= usualTile * usualTile ? usualTile : 2 * usualTile;
        pass.groupSize = pass.tileSize / 2;
    }

    PassWriter m_step;
    glm::ivec2 m_cells;
    FieldId m_state;
    FieldId m_spectrum;
};

} // namespace

glm::ivec2 spectralCells(glm::ivec2 cells) {
    const auto nearest = [](int count) { return 1 << std::lround(std::log2(count)); };
    return {nearest(cells.x), nearest(cells.y)};
}

void advanceSpectrum(const NodeBuilder& node, Scope scope, FieldId state) {
    const glm::ivec2 cells = node.plan().fields[state].grid.size;
    scope.constants["CELLS_X"] = cells.x;
    scope.constants["CELLS_Y"] = cells.y;
    SpectrumWriter writer(node, std::move(scope), state);
    if (node.options().pipeline == Pipeline::Tuned) {
        writer.writeTuned();
    } else {
        writer.writePlain();
    }
}

} // namespace seafire
