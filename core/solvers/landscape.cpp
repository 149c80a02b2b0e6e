#include "core/solvers/buffers.h"
#include "core/solvers/camera.h"
#include "core/solvers/solvers.h"

namespace seafire {
namespace {

ScenePort addScene(const NodeBuilder& node, const SurfacePort& surface, const Scope& scope,
                   const std::string& kernel) {
    const FieldId radiance = node.scratch("radiance", pictureGrid("beauty"), Format::RGBA16F);
    PassWriter(node.plan().view, scope)
        .stage("landscape")
        .map(kernel,
             {{"composite", surface.composite, Access::anywhere},
              {"height", surface.height, Access::anywhere}},
             {{"radiance", radiance}}, {{"HAS_RELIEF", surface.hasRelief ? 1 : 0}});
    return {surface.scope.node, surface.composite, radiance};
}

} // namespace

Built buildFlatView(const NodeBuilder& node) {
    const auto surface = node.input<SurfacePort>("surface");
    node.plan().projection = {surface.extent};
    return addScene(node, surface, node.bind(surface.scope), "landscape/flat");
}

Built buildLandscape(const NodeBuilder& node) {
    const auto surface = node.input<SurfacePort>("surface");
    const std::string& placement = node.text("placement");
    const auto altitude = static_cast<float>(placement == "sky" ? node.number("altitude") : 0);
    node.plan().projection = orbitCamera(node, surface.extent, altitude, placement == "upright");
    return addScene(node, surface, node.bind(surface.scope), "landscape/landscape");
}

} // namespace seafire
