#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace seafire {
namespace {

/// Yaw turns about Y from +Z, and pitch rises from the ground.
glm::vec3 directionOf(double yawDegrees, double pitchDegrees) {
    const double yaw = glm::radians(yawDegrees);
    const double pitch = glm::radians(pitchDegrees);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

/// The orbit camera in the world, whose origin is on the ground under the domain's centre.
/// It is for picking. kernels/landscape/camera.glsl draws with the same one, and lets signals move it.
Projection orbitCamera(const NodeBuilder& node) {
    const glm::vec2 aside = node.vector("target");
    const glm::vec3 target(aside.x, node.number("target_height"), -aside.y);
    const auto distance = static_cast<float>(node.number("distance"));
    const auto halfHeight = static_cast<float>(std::tan(glm::radians(node.number("field_of_view")) / 2));

    Projection camera{.perspective = true};
    camera.eye = target + distance * directionOf(node.number("yaw"), node.number("pitch"));
    constexpr float lowestEye = 0.02F;
    camera.eye.y = std::max(camera.eye.y, lowestEye * distance);
    camera.forward = glm::normalize(target - camera.eye);
    camera.right = directionOf(node.number("yaw") + 90, 0) * halfHeight;
    camera.up = glm::cross(camera.right, camera.forward);
    return camera;
}

/// The same camera as the domain sees it.
Projection inDomainFrame(Projection camera, const NodeBuilder& node, glm::vec2 extent) {
    const std::string& placement = node.text("placement");
    const bool upright = placement == "upright";
    const auto turn = [upright](glm::vec3 v) { return upright ? v : glm::vec3(v.x, -v.z, v.y); };
    const auto altitude = static_cast<float>(placement == "sky" ? node.number("altitude") : 0);
    camera.extent = extent;
    camera.eye = turn(camera.eye) + glm::vec3(extent.x / 2, upright ? 0 : extent.y / 2, -altitude);
    camera.forward = turn(camera.forward);
    camera.right = turn(camera.right);
    camera.up = turn(camera.up);
    return camera;
}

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
    node.plan().projection = inDomainFrame(orbitCamera(node), node, surface.extent);
    return addScene(node, surface, node.bind(surface.scope), "landscape/landscape");
}

} // namespace seafire
