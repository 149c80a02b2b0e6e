#include "core/solvers/previews.h"

#include "core/solvers/buffers.h"
#include "core/solvers/scene/scene.h"

#include <algorithm>

namespace seafire {
namespace {

/// A force in three dimensions is shown on the pond's surface, and all else on the 2D domain. Either stands
/// in for the other where that is missing.
bool liesOnPond(const PreviewBackdrop& backdrop, const std::string& type) {
    return backdrop.pond && (type == "force3d" || !backdrop.tracking);
}

Scope scopeOver(const NodeBuilder& node, const PreviewBackdrop& backdrop, const std::string& type) {
    Scope scope;
    PreviewBackdrop::Pond pond;
    if (liesOnPond(backdrop, type)) {
        pond = backdrop.pond.value();
        node.derive(scope, "d_extent", glm::vec2(2 * pond.reach));
    } else {
        const DomainPort& domain = backdrop.tracking.value().domain;
        scope = domain.scope;
        pond.reach = std::min(domain.extent.x, domain.extent.y) / 2;
        pond.depth = pond.reach / 5;
    }
    if (liesOnPond(backdrop, type) || type == "force3d") {
        node.derive(scope, "pond_middle", pond.middle);
        node.derive(scope, "pond_size", glm::vec2(pond.reach, pond.depth));
    }
    scope.constants["HAS_POND"] = scope.parameters.contains("pond_size") ? 1 : 0;
    scope.node = node.id();
    return scope;
}

} // namespace

std::optional<PreviewBackdrop> findBackdrop(const NodeBuilder::Outputs& outputs) {
    PreviewBackdrop found;
    for (const auto& [id, output] : outputs) {
        const auto* ports = std::any_cast<NodeBuilder::Ports>(&output);
        const std::any& offered = ports != nullptr && ports->contains("flow") ? ports->at("flow") : output;
        if (const auto* flow = std::any_cast<FlowPort>(&offered)) {
            found.tracking = flow->tracking;
            found.flow = *flow;
        } else if (const auto* tracking = std::any_cast<TrackingPort>(&output);
                   tracking != nullptr && !found.tracking) {
            found.tracking = *tracking;
        } else if (const auto* tank = std::any_cast<TankPort>(&output)) {
            found.pond = {tank->middle, tank->reach, tank->depth};
        }
    }
    return found.tracking || found.pond ? std::optional(found) : std::nullopt;
}

void addPreview(const NodeBuilder& node, const PreviewBackdrop& backdrop, int function) {
    const std::string type = node.plan().functions[function].type;
    const std::string name = previewName(node.id());
    const bool onPond = liesOnPond(backdrop, type);
    Scope scope = scopeOver(node, backdrop, type);
    scope.inputs["in_source"] = {type, {function}};

    std::vector<Access> reads;
    if (const std::optional<FlowPort>& flow = backdrop.flow; flow && !onPond) {
        reads = {{"motion", flow->motion, Access::anywhere}, {"heat", flow->heat, Access::anywhere}};
    }
    const FieldId picture = node.scratch("preview", pictureGrid(name), Format::RGBA8);
    PassWriter(node.plan().view, scope)
        .stage("preview")
        .map("buffers/preview", reads, {{"picture", picture}},
             {{"IS_MASK", type == "mask"},
              {"IS_DISTURBANCE", type == "disturbance"},
              {"IS_DIRECTION", type == "force3d" || type == "vector3"},
              {"IS_TERRAIN", node.type().name.starts_with("terrain/")},
              {"HAS_FLOW", !reads.empty()}});
    node.plan().previews.push_back(
        {name, node.id(), onPond ? picture : backdrop.tracking.value().map, 4, picture});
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
