#include "core/solvers/solvers.h"
#include "core/tracking/spline.h"
#include "core/tracking/track.h"

namespace seafire {
namespace {

Detection bodyOf(const NodeBuilder& node, double depth) {
    return {.depth = static_cast<float>(depth),
            .radius = static_cast<float>(node.number("radius")),
            .force = static_cast<float>(node.number("force")),
            .color = node.color("color")};
}

std::shared_ptr<const Spline> pathOf(const NodeBuilder& node) {
    return std::make_shared<Spline>(node.value<Points>("points"));
}

} // namespace

Built buildPointerDetector(const NodeBuilder& node) {
    return DetectorSource{PointerMotion(), bodyOf(node, node.number("depth"))};
}

Built buildPathDetector(const NodeBuilder& node) {
    const PathMotion motion{pathOf(node), node.number("speed"), node.number("start"), node.integer("count"),
                            node.number("scatter")};
    return DetectorSource{motion, bodyOf(node, node.number("depth"))};
}

Built buildWalkerDetector(const NodeBuilder& node) {
    const WalkerMotion motion{
        pathOf(node),          node.number("speed"), node.number("start"),      node.number("stride"),
        node.number("stance"), node.number("lift"),  node.number("foot_length")};
    return DetectorSource{motion, bodyOf(node, node.number("depth"))};
}

Built buildTrackDetector(const NodeBuilder& node) {
    if (node.text("file").empty()) {
        return failure(
            problem("track.unset", "choose a CSV file of time, id, x, y and depth").on(node.id(), "file"));
    }
    const auto track = loadFile(node, "file", node.options().tracks);
    if (!track) {
        return failure(track.error());
    }
    return DetectorSource{TrackMotion{*track, node.value<bool>("loop")}, bodyOf(node, 0)};
}

} // namespace seafire
