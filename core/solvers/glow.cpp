#include "core/plan/blank_tiles.h"
#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

namespace seafire {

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

    const Access motion{"motion", glow.flow.motion, Access::anywhere};
    const Access tracking{"tracking", glow.flow.tracking.map};
    PassWriter step(node.plan().step, scope);
    step.stage("contact density")
        .map("glow/contact",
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
