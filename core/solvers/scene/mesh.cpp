#include "core/plan/assets.h"
#include "core/scene/fit.h"
#include "core/solvers/scene/ride.h"
#include "core/solvers/scene/scene.h"
#include "core/text.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace seafire {
namespace {

/// From the file's lengths and axes to the mesh's own.
glm::dmat3 toOwnOf(const NodeBuilder& node) {
    static const std::map<std::string, double> metres = {
        {"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}};
    const glm::dvec3 scale = glm::dvec3(node.vector3("scale")) * metres.at(node.text("units"));
    const glm::dmat3 upright =
        node.text("up") == "z" ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1);
    return {scale * upright[0], scale * upright[1], scale * upright[2]};
}

Finish finishOf(const NodeBuilder& node) {
    const std::vector<std::string>& kinds = findNamed(node.type().parameters, "finish")->options;
    const auto kind = std::find(kinds.begin(), kinds.end(), node.text("finish")) - kinds.begin();
    return {static_cast<Finish::Kind>(kind), node.color("color"),
            static_cast<float>(node.number("roughness"))};
}

void warnOfFile(const NodeBuilder& node, const MeshPort& port, float span) {
    for (const Diagnostic& warning : port.mesh->report.warnings) {
        node.warn(warning, warning.place.empty() ? "file" : "");
    }
    constexpr float farSpans = 50;
    if (const float away = glm::length(port.inWorld().offset); away > farSpans * span && away > farSpans) {
        node.warn(problem("mesh.far", "lies %1 m from the world's origin; an origin of \"base\" centres it",
                          std::round(away)),
                  "origin");
    }
}

Result<FieldId> addPose(const NodeBuilder& node, bool moves, float span) {
    Scope scope = node.bind();
    std::vector<Access> reads;
    for (const DetectorPort& detector : node.inputs<DetectorPort>("follows")) {
        const Result<FieldId> ride = addRide(node, detector, span);
        if (!ride) {
            return failure(ride.error());
        }
        reads.push_back({"ride", *ride, Access::anywhere});
        const std::vector<DomainPort> domains = node.inputs<DomainPort>("domain");
        node.derive(scope, "domain_middle", domains.empty() ? glm::vec2(0) : domains.front().extent / 2.0F);
    }
    scope.constants["RIDES"] = reads.empty() ? 0 : 1;

    // One that stays put is no part of the state, so that seeking does not undo an edit.
    const FieldId pose = node.add({"pose", {{4, 2}}, Format::RGBA32F, "", moves});
    PassWriter init(node.plan().init, scope);
    init.stage("place meshes").map("scene/place", reads, {{"pose", pose}}, {{"STEPPING", 0}}).afterEdit =
        true;
    if (moves) {
        reads.push_back({"pose", pose, Access::anywhere});
        PassWriter step(node.plan().step, scope);
        step.stage("place meshes").map("scene/place", reads, {{"pose", pose}}, {{"STEPPING", 1}});
    }
    return pose;
}

} // namespace

ShownScene& editScene(Plan& plan) {
    const auto copy = std::make_shared<ShownScene>(plan.scene ? *plan.scene : ShownScene());
    plan.scene = copy;
    return *copy;
}

Built buildMesh(const NodeBuilder& node) {
    if (node.text("file").empty()) {
        return failure(problem("mesh.unset", "choose an OBJ file").on(node.id(), "file"));
    }
    const Result<std::shared_ptr<const Mesh>> loaded = loadFile(node, "file", node.assets().meshes);
    if (!loaded) {
        return failure(loaded.error());
    }
    const Mesh& mesh = **loaded;
    const glm::dmat3 toOwn = toOwnOf(node);
    const glm::dvec3 size = glm::abs(toOwn * (mesh.greatest - mesh.least));
    const auto varies = [&](const char* name) { return node.driverOf(name) || node.setByEngine(name); };

    MeshPort port{
        .node = node.id(),
        .mesh = *loaded,
        .toOwn = toOwn,
        .ownOffset = node.text("origin") == "base" ? glm::dvec3(0, size.y / 2, 0) : toOwn * mesh.origin,
        .axes = axesOf(node.vector3("rotation")),
        .position = node.vector3("position"),
        .moves = varies("position") || varies("rotation") || !node.inputs<DetectorPort>("follows").empty(),
        .finish = finishOf(node)};
    const auto span = static_cast<float>(std::max(glm::length(size), 1e-6));
    warnOfFile(node, port, span);
    return addPose(node, port.moves, span).map([&](FieldId pose) {
        port.pose = pose;
        editScene(node.plan()).meshes.push_back(port);
        return std::any(port);
    });
}

} // namespace seafire
