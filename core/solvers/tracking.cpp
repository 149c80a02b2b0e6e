#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

#include <cmath>

namespace seafire {
namespace {

// These two also stand in kernels/tracking/bins.glsl.
constexpr int binsPerSide = 32;
constexpr int slotsPerBinTexel = 64;
/// Up to this many contacts, testing each costs less than a pass that sorts them into bins.
constexpr int mostSlotsUnbinned = 16;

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
    constexpr double roundingSlack = 1e-3;
    const double stepsPerSample = std::ceil(1 / (node.number("rate") * plan.stepSeconds) - roundingSlack);
    node.derive(scope, "steps_per_sample", static_cast<float>(std::max(stepsPerSample, 1.0)));
    scope.constants["SLOTS"] = slots;
    scope.constants["BINNED"] = slots > mostSlotsUnbinned ? 1 : 0;

    tracking.map = node.state("map", tracking.domain.dyeGrid, Format::RGBA32F);
    tracking.tint = node.scratch("tint", tracking.domain.dyeGrid, Format::RGBA16F);
    PassWriter step(plan.step, scope);
    std::vector<Access> contacts;
    if (slots > 0) {
        for (const char* name : {"anchor", "stroke", "touch", "paint"}) {
            contacts.push_back({name, node.state(name, {{slots, 1}}, Format::RGBA32F), Access::anywhere});
        }
        step.stage("track").map("tracking/track", contacts, contacts,
                                {{"FIRST_SLOT", firstSlot}, {"DETECTOR_SLOTS", firstSlot + slots}});
        contacts.erase(contacts.begin());
    }
    step.stage("paint contacts");
    if (slots > mostSlotsUnbinned) {
        const int texelsPerBin = (slots + slotsPerBinTexel - 1) / slotsPerBinTexel;
        const FieldId bins =
            node.scratch("bins", {{binsPerSide * texelsPerBin, binsPerSide}}, Format::RGBA32F);
        step.map("tracking/bin", {contacts[0], contacts[1]}, {{"bins", bins}});
        contacts.push_back({"bins", bins, Access::anywhere});
    }
    step.map("tracking/paint", contacts, {{"tracking", tracking.map}, {"tint", tracking.tint}});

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
