#include "core/plan/assets.h"
#include "core/plan/inputs.h"
#include "core/solvers/solvers.h"
#include "core/text.h"
#include "core/tracking/spline.h"

namespace seafire {
namespace {

/// Whether only the GPU knows a parameter's value at each step.
bool varies(const NodeBuilder& node, const std::string& name) {
    // A track's own columns would be scaled by the control, where the editor lets them stand.
    return node.driverOf(name) || (node.setByEngine(name) && node.type().name != "detector/track");
}

/// What varies is a one or a zero here, which the GPU multiplies or shifts.
Detection bodyOf(const NodeBuilder& node) {
    const auto steady = [&](const char* name) {
        return findNamed(node.type().parameters, name) != nullptr && !varies(node, name);
    };
    const auto factor = [&](const char* name) {
        return steady(name) ? static_cast<float>(node.number(name)) : 1;
    };
    return {.position = steady("position") ? node.vector("position") : glm::vec2(0),
            .depth = factor("depth"),
            .radius = factor("radius"),
            .force = factor("force"),
            .color = steady("color") ? node.color("color") : glm::vec3(1)};
}

/// A speed that varies plays a recording faster or slower, so that must be of something that moves.
double speedOf(const NodeBuilder& node) {
    constexpr double slowest = 0.2;
    const double speed = node.number("speed");
    return varies(node, "speed") && std::abs(speed) < slowest ? 1 : speed;
}

/// Adds the signals and the recording that the detector needs, if any.
DetectorPort detector(const NodeBuilder& node, const decltype(DetectorSource::motion)& motion) {
    DetectorPort port{{motion, bodyOf(node)}};
    const bool forEngine = node.options().engineSlots > 0;
    const bool standsForEngine = forEngine && std::holds_alternative<PointerMotion>(motion);
    PassWriter::Constants driven;
    for (const std::string name : {"position", "depth", "radius", "force", "color"}) {
        driven["driven_" + name] = varies(node, name) ? 1 : 0;
    }
    const bool paced = varies(node, "speed");
    const bool shaped =
        std::any_of(driven.begin(), driven.end(), [](const auto& entry) { return entry.second != 0; });
    if (standsForEngine) {
        // The engine's objects start from the typed values, and the signals give all four as they are now.
        port.source.body = {.depth = static_cast<float>(node.number("depth")),
                            .radius = static_cast<float>(node.number("radius")),
                            .force = static_cast<float>(node.number("force")),
                            .color = node.color("color")};
        driven = {{"driven_position", 0},
                  {"driven_depth", 1},
                  {"driven_radius", 1},
                  {"driven_force", 1},
                  {"driven_color", 1}};
    }
    Scope scope = shaped || paced ? node.bind({.constants = driven}) : Scope();
    if (shaped) {
        port.source.body.firstSignal = static_cast<float>(node.plan().signalFunctions.size());
        for (const char* part : {"size", "color", "shift"}) {
            node.addSignal(scope, "color", std::string("signals/detector_") + part);
        }
    }
    if ((forEngine && !standsForEngine) || paced) {
        port.recording = record(port.source, node.plan().stepSeconds);
    }
    if (paced) {
        node.derive(scope, "recorded_speed", static_cast<float>(speedOf(node)));
        node.derive(scope, "recorded_steps", static_cast<float>(port.recording->steps));
        port.recording->clockSignal = static_cast<int>(node.plan().signalFunctions.size());
        node.addSignal(scope, "color", "signals/detector_clock");
    }
    return port;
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

Status checkDetectorCount(const NodeBuilder& node, int objects) {
    if (objects > maxDetectorSlots) {
        return failure(problem("plan.detectors", "the detectors add up to %1 objects; the limit is %2",
                               objects, maxDetectorSlots)
                           .on(node.id()));
    }
    return {};
}

Built buildPointerDetector(const NodeBuilder& node) {
    return detector(node, PointerMotion());
}

Built buildPointDetector(const NodeBuilder& node) {
    return detector(node, NoMotion());
}

Built buildPathDetector(const NodeBuilder& node) {
    const PathMotion motion{pathOf(node), speedOf(node), node.number("start"), node.integer("count"),
                            node.number("scatter")};
    return detector(node, motion);
}

Built buildWalkerDetector(const NodeBuilder& node) {
    const WalkerMotion motion{
        pathOf(node),          speedOf(node),       node.number("start"),      node.number("stride"),
        node.number("stance"), node.number("lift"), node.number("foot_length")};
    return detector(node, motion);
}

Built buildTrackDetector(const NodeBuilder& node) {
    return trackOf(node).map([&](const std::shared_ptr<const Track>& track) {
        return std::any(detector(node, TrackMotion{track, node.value<bool>("loop")}));
    });
}

} // namespace seafire
