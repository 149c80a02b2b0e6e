#include "core/plan/assets.h"
#include "core/solvers/solvers.h"
#include "core/text.h"
#include "core/tracking/spline.h"

namespace seafire {
namespace {

/// Signals are known only on the GPU. There they multiply the ones, and shift the zero, that are left here.
Detection bodyOf(const NodeBuilder& node) {
    const auto has = [&](const char* name) { return findNamed(node.type().parameters, name) != nullptr; };
    const auto unlessDriven = [&](const char* name) {
        return has(name) && !node.driverOf(name) ? static_cast<float>(node.number(name)) : 1;
    };
    Detection body{.position =
                       has("position") && !node.driverOf("position") ? node.vector("position") : glm::vec2(0),
                   .depth = unlessDriven("depth"),
                   .radius = unlessDriven("radius"),
                   .force = unlessDriven("force"),
                   .color = node.driverOf("color") ? glm::vec3(1) : node.color("color")};

    PassWriter::Constants driven;
    for (const std::string name : {"position", "depth", "radius", "force", "color"}) {
        driven["driven_" + name] = node.driverOf(name) ? 1 : 0;
    }
    if (std::any_of(driven.begin(), driven.end(), [](const auto& entry) { return entry.second != 0; })) {
        const Scope scope = node.bind({.constants = driven});
        body.firstSignal = static_cast<float>(node.plan().signalFunctions.size());
        for (const char* part : {"size", "color", "shift"}) {
            node.addSignal(scope, "color", std::string("signals/detector_") + part);
        }
    }
    return body;
}

std::shared_ptr<const Spline> pathOf(const NodeBuilder& node) {
    return std::make_shared<Spline>(node.value<Points>("points"));
}

Result<std::shared_ptr<const Track>> trackOf(const NodeBuilder& node) {
    if (!node.text("file").empty()) {
        return loadFile(node, "file", node.assets().tracks);
    }
    if (node.text("rows").empty()) {
        return failure(
            problem("track.unset", "choose a CSV file of time, id, x, y and depth").on(node.id(), "file"));
    }
    Result<Track> track = parseTrack(node.text("rows"));
    if (!track) {
        track.error().front().node = node.id();
        return failure(track.error(), node.id() + ".rows");
    }
    return std::make_shared<const Track>(std::move(*track));
}

} // namespace

Built buildPointerDetector(const NodeBuilder& node) {
    return DetectorSource{PointerMotion(), bodyOf(node)};
}

Built buildPointDetector(const NodeBuilder& node) {
    return DetectorSource{NoMotion(), bodyOf(node)};
}

Built buildPathDetector(const NodeBuilder& node) {
    const PathMotion motion{pathOf(node), node.number("speed"), node.number("start"), node.integer("count"),
                            node.number("scatter")};
    return DetectorSource{motion, bodyOf(node)};
}

Built buildWalkerDetector(const NodeBuilder& node) {
    const WalkerMotion motion{
        pathOf(node),          node.number("speed"), node.number("start"),      node.number("stride"),
        node.number("stance"), node.number("lift"),  node.number("foot_length")};
    return DetectorSource{motion, bodyOf(node)};
}

Built buildTrackDetector(const NodeBuilder& node) {
    return trackOf(node).map([&](const std::shared_ptr<const Track>& track) {
        return std::any(DetectorSource{TrackMotion{track, node.value<bool>("loop")}, bodyOf(node)});
    });
}

} // namespace seafire
