#include "core/plan/assets.h"
#include "core/scene/fit.h"
#include "core/solvers/scene/scene.h"

#include <glm/matrix.hpp>

namespace seafire {

Built buildMeshDetector(const NodeBuilder& node) {
    const auto mesh = node.input<MeshPort>("mesh");
    // The sections are level while the mesh is as typed, and run along its heading.
    const glm::mat3 tilt = glm::transpose(axesOf({0, degreesOf(mesh.axes).y, 0})) * mesh.axes;
    const std::shared_ptr<const Waterlines> lines =
        node.assets().fields.waterlines({mesh.mesh, tilt * mesh.toOwn, tilt * mesh.ownOffset});
    const std::shared_ptr<const Image> bounds(lines, &lines->bounds);
    const FieldId table = node.add(
        {.name = "waterlines", .grid = {bounds->size}, .format = Format::RGBA32F, .pixels = {bounds}});

    Scope scope = node.bind({.constants = {{"driven_color", 1}}});
    node.derive(scope, "domain_middle", node.input<DomainPort>("domain").extent / 2.0F);
    node.derive(scope, "hull_span", glm::vec2(lines->bottom, lines->top));
    const glm::mat3 untilt = glm::transpose(tilt);
    node.derive(scope, "hull_x", untilt[0]);
    node.derive(scope, "hull_z", untilt[2]);

    DetectorPort port{{NoMotion(), {.depth = 1, .radius = 1}}};
    port.source.body.firstSignal = static_cast<float>(node.plan().signalFunctions.size());
    const std::vector<Access> reads = {{"pose", mesh.pose, Access::anywhere},
                                       {"waterlines", table, Access::anywhere}};
    node.addSignal(scope, "color", "scene/waterline_size", reads);
    node.addSignal(scope, "color", "signals/detector_color");
    node.addSignal(scope, "color", "scene/waterline_place", reads);
    if (node.options().engineSlots > 0) {
        port.recording = record(port.source, node.plan().stepSeconds);
    }
    return port;
}

} // namespace seafire
