#include "core/solvers/solvers.h"

#include <glm/common.hpp>

namespace seafire {
namespace {

glm::ivec2 cellsOver(glm::vec2 size, int alongLongerSide) {
    return glm::round(size / std::max(size.x, size.y) * static_cast<float>(alongLongerSide));
}

} // namespace

Grid DomainPort::flowGrid(glm::ivec2 cells) const {
    const glm::ivec2 padding = 1 - glm::ivec2(dyeGrid.wrap);
    return {cells + padding, dyeGrid.wrap, extent};
}

Built buildClock(const NodeBuilder& node) {
    node.plan().stepSeconds = node.number("step_s");
    node.plan().seed = static_cast<uint32_t>(node.number("seed"));
    return std::any();
}

Built buildDomain(const NodeBuilder& node) {
    constexpr int leastCells = 4;
    const glm::vec2 size = node.vector("size") * static_cast<float>(node.number("scale"));
    const std::string& sides = node.text("sides");
    const std::string& ends = node.text("ends");

    DomainPort domain;
    domain.flowCells = cellsOver(size, node.integer("flow_cells"));
    if (std::min(domain.flowCells.x, domain.flowCells.y) < leastCells) {
        return failure(problem("domain.thin",
                               "the shorter side spans fewer than %1 flow cells; widen it or add cells",
                               leastCells)
                           .on(node.id(), "size"));
    }
    // The shorter side snaps to whole cells, which keeps them square.
    domain.cellSize = std::max(size.x, size.y) / static_cast<float>(node.integer("flow_cells"));
    domain.extent = glm::vec2(domain.flowCells) * domain.cellSize;
    domain.dyeGrid = {glm::max(cellsOver(domain.extent, node.integer("dye_cells")), 1),
                      {sides == "wrap", ends == "wrap"},
                      domain.extent};

    node.derive(domain.scope, "d_extent", domain.extent);
    node.derive(domain.scope, "d_cell", domain.cellSize);
    domain.scope.constants = {{"WRAP_X", sides == "wrap"},
                              {"WRAP_Y", ends == "wrap"},
                              {"OPEN_SIDES", sides == "open"},
                              {"OPEN_BOTTOM", ends == "open"},
                              {"OPEN_TOP", ends == "open" || ends == "floor"}};
    return domain;
}

} // namespace seafire
