#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

#include <algorithm>

namespace seafire {
namespace {

// These also stand in kernels/tracking/.
constexpr int slotsPerRow = 32;
constexpr int binsPerSide = 32;
constexpr int slotsPerBinTexel = 64;

/// Appends the passes that follow the detectors and paint them into `maps`.
void paintContacts(const NodeBuilder& node, PassWriter& step, int slots, std::vector<Access> maps) {
    std::vector<Access> contacts;
    for (const char* name : {"anchor", "stroke", "touch", "paint"}) {
        const Grid grid{{std::min(slots, slotsPerRow), (slots + slotsPerRow - 1) / slotsPerRow}};
        contacts.push_back({name, node.state(name, grid, Format::RGBA32F), Access::anywhere});
    }
    const int lastSlot = node.plan().detectorSlots();
    const PassWriter::Constants range = {{"FIRST_SLOT", lastSlot - slots}, {"DETECTOR_SLOTS", lastSlot}};

    if (node.options().pipeline == Pipeline::Tuned) {
        maps.insert(maps.end(), contacts.begin(), contacts.end());
        Pass& pass =
            step.stage("track + paint contacts").map("tracking/track_and_paint", contacts, maps, range);
        pass.kind = Pass::Kind::Compute;
        pass.tileSize = 2 * pass.groupSize;
        return;
    }
    const int texelsPerBin = (slots + slotsPerBinTexel - 1) / slotsPerBinTexel;
    const Access bins{"bins",
                      node.scratch("bins", {{binsPerSide * texelsPerBin, binsPerSide}}, Format::RGBA32F),
                      Access::anywhere};
    step.stage("track").map("tracking/track", contacts, contacts, range);
    step.stage("paint contacts").map("tracking/bin", {contacts[1], contacts[2]}, {bins});
    step.map("tracking/paint", {contacts[1], contacts[2], contacts[3], bins}, maps);
}

} // namespace

Built buildTracking(const NodeBuilder& node) {
    Plan& plan = node.plan();
    TrackingPort tracking{node.input<DomainPort>("domain")};
    const int firstSlot = plan.detectorSlots();
    for (const DetectorSource& source : node.inputs<DetectorSource>("detectors")) {
        plan.detectors.push_back(source);
    }
    const int slots = plan.detectorSlots() - firstSlot;

    Scope scope = node.bind(tracking.domain.scope);
    scope.constants["DRIVEN"] =
        std::any_of(plan.detectors.begin(), plan.detectors.end(),
                    [](const DetectorSource& source) { return source.body.firstSignal >= 0; })
            ? 1
            : 0;
    scope.constants["SLOTS"] = slots;

    tracking.map = node.state("map", tracking.domain.dyeGrid, Format::RGBA32F);
    tracking.tint = node.scratch("tint", tracking.domain.dyeGrid, Format::RGBA16F);
    PassWriter step(plan.step, scope);
    const std::vector<Access> maps = {{"tracking", tracking.map}, {"tint", tracking.tint}};
    if (slots > 0) {
        paintContacts(node, step, slots, maps);
    } else {
        step.stage("paint contacts").map("tracking/paint", {}, maps);
    }

    addBuffer(node, scope,
              {"tracking",
               "",
               4,
               BufferStyle::Tracking,
               1,
               tracking.domain.dyeGrid,
               "buffers/copy",
               {{"source", tracking.map}}});
    return tracking;
}

} // namespace seafire
