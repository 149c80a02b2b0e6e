#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

namespace seafire {

void addPreview(const NodeBuilder& node, const FlowPort& flow, int function) {
    const std::string type = node.plan().functions[function].type;
    const std::string name = previewName(node.id());
    Scope scope = flow.domain.scope;
    scope.node = node.id();
    scope.inputs["in_source"] = {type, {function}};

    const FieldId picture = node.scratch("preview", pictureGrid(name), Format::RGBA8);
    PassWriter(node.plan().view, scope)
        .stage("preview")
        .map("buffers/preview",
             {{"motion", flow.motion, Access::anywhere}, {"heat", flow.heat, Access::anywhere}},
             {{"picture", picture}}, {{"IS_MASK", type == "mask" ? 1 : 0}});
    node.plan().previews.push_back({name, node.id(), flow.tracking.map, 4, picture});
}

void addPreview(Plan& plan, const Buffer& buffer) {
    // A picture of its own, or a thumbnail and a viewport would keep resizing the one that they shared.
    const std::string name = previewName(buffer.node);
    Pass pass = *std::find_if(plan.view.passes.begin(), plan.view.passes.end(),
                              [&](const Pass& other) { return other.writes.front() == buffer.picture; });
    const auto picture = static_cast<FieldId>(plan.fields.size());
    plan.fields.push_back({buffer.node + ".preview", pictureGrid(name), Format::RGBA8});
    pass.writes.front() = pass.operations.front().writes.front().field = picture;
    pass.operations.front().scope.constants["VIEW_AIDS"] = 0;
    plan.view.passes.push_back(std::move(pass));
    plan.previews.push_back({name, buffer.node, buffer.raw, buffer.channels, picture});
}

} // namespace seafire
