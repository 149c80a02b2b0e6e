#include "core/plan/blank_tiles.h"
#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

#include <algorithm>

namespace seafire {
namespace {

/// In `tuned` the stages share one reading of the flow, where that is much coarser than the dye.
Access appendMotion(const NodeBuilder& node, PassWriter& step, const FlowPort& flow) {
    Access motion{"motion", flow.motion, Access::anywhere};
    const glm::ivec2 ratios = flow.domain.dyeGrid.size / flow.domain.flowCells;
    const int ratio = std::min({ratios.x, ratios.y, 4});
    if (node.options().pipeline != Pipeline::Tuned || ratio < 2) {
        return motion;
    }
    Access magnified{"magnified", node.scratch("magnified", flow.domain.dyeGrid, Format::RGBA32F)};
    step.map("glow/magnify", {motion}, {magnified}, {{"RATIO", ratio}});
    return magnified;
}

} // namespace

Built buildGlow(const NodeBuilder& node) {
    GlowPort glow{node.input<FlowPort>("flow")};
    const Grid& grid = glow.flow.domain.dyeGrid;
    Scope scope = node.bind(glow.flow.domain.scope);
    scope.inputs["in_obstacles"] = glow.flow.obstacles;

    // Dye is light in RGB, and in A its luminance times the activation that lit it, which sets its decay.
    glow.dye = node.state("dye", grid, Format::RGBA32F);
    // The cells' contact stress, split over RGB by the colour of its cause, and in A their spent charge.
    const FieldId cells = node.state("cells", grid, Format::RGBA32F, "Pa");
    addBlankMemo(node.plan(), glow.dye);
    addBlankMemo(node.plan(), cells);
    const FieldId emission = node.scratch("emission", grid, Format::RGBA32F);

    const Access tracking{"tracking", glow.flow.tracking.map};
    PassWriter step(node.plan().step, scope);
    glow.motion = appendMotion(node, step.stage("contact density"), glow.flow);
    const Access& motion = glow.motion;
    step.map("glow/contact",
             {{"cells", cells, Access::anywhere}, motion, tracking, {"tint", glow.flow.tracking.tint}},
             {{"cells", cells}});
    step.stage("emit").map("glow/emit",
                           {{"cells", cells}, motion, {"heat", glow.flow.heat, Access::anywhere}, tracking},
                           {{"cells", cells}, {"emission", emission}});
    step.stage("advect dye")
        .map("glow/dye", {{"dye", glow.dye, Access::anywhere}, motion, tracking, {"emission", emission}},
             {{"dye", glow.dye}});

    addBuffer(node, scope,
              {"density", "", 4, BufferStyle::Light, 1, grid, "buffers/density", {{"dye", glow.dye}}});
    addBuffer(node, scope,
              {"contact", "Pa", 1, BufferStyle::Heat, 1, grid, "buffers/contact", {{"cells", cells}}});
    addBuffer(node, scope, fromChannel({"spent_charge", "", 1, BufferStyle::Heat, 0.5F, grid}, cells, 3));
    PassWriter view(node.plan().view, {node.id()});
    node.plan().monitors.light = appendSum(node, view.stage("health"), "total", glow.dye);
    return glow;
}

} // namespace seafire
