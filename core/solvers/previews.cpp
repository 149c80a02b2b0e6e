#include "core/solvers/previews.h"

#include "core/solvers/buffers.h"

namespace seafire {

std::optional<Backdrop> findBackdrop(const NodeBuilder::Outputs& outputs) {
    std::optional<Backdrop> found;
    for (const auto& [id, output] : outputs) {
        const auto* ports = std::any_cast<NodeBuilder::Ports>(&output);
        const std::any& offered = ports != nullptr && ports->contains("flow") ? ports->at("flow") : output;
        if (const auto* flow = std::any_cast<FlowPort>(&offered)) {
            found = {flow->tracking, *flow};
        } else if (const auto* tracking = std::any_cast<TrackingPort>(&output);
                   tracking != nullptr && !found) {
            found = {*tracking};
        }
    }
    return found;
}

void addPreview(const NodeBuilder& node, const Backdrop& backdrop, int function) {
    const std::string type = node.plan().functions[function].type;
    const std::string name = previewName(node.id());
    Scope scope = backdrop.tracking.domain.scope;
    scope.node = node.id();
    scope.inputs["in_source"] = {type, {function}};

    std::vector<Access> reads;
    if (const std::optional<FlowPort>& flow = backdrop.flow) {
        reads = {{"motion", flow->motion, Access::anywhere}, {"heat", flow->heat, Access::anywhere}};
    }
    const FieldId picture = node.scratch("preview", pictureGrid(name), Format::RGBA8);
    PassWriter(node.plan().view, scope)
        .stage("preview")
        .map("buffers/preview", reads, {{"picture", picture}},
             {{"IS_MASK", type == "mask"},
              {"IS_DISTURBANCE", type == "disturbance"},
              {"IS_TERRAIN", node.type().name.starts_with("terrain/")},
              {"HAS_FLOW", !reads.empty()}});
    node.plan().previews.push_back({name, node.id(), backdrop.tracking.map, 4, picture});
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
