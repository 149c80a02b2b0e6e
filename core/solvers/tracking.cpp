#include "core/plan/blank_tiles.h"
#include "core/plan/inputs.h"
#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

#include <algorithm>

namespace seafire {
namespace {

// These also stand in kernels/tracking/.
constexpr int slotsPerRow = 32;
constexpr int binsPerSide = 32;
constexpr int slotsPerBinTexel = 64;

/// The objects of a Tracking node: first those that each step reports, and then the recorded ones.
struct Slots {
    int first = 0; ///< Among the Plan's detections.
    int reported = 0;
    int recorded = 0;
    bool driven = false;
    std::optional<FieldId> recordings;
    std::optional<Detection> pointer; ///< The one that an engine's objects stand for.
};

Result<Slots> addDetectors(const NodeBuilder& node) {
    Plan& plan = node.plan();
    Slots slots{plan.detectorSlots()};
    const int engineSlots = node.options().engineSlots;
    plan.detectors.insert(plan.detectors.end(), engineSlots, {NoMotion()});
    std::vector<Recording> recordings;
    for (const DetectorPort& port : node.inputs<DetectorPort>("detectors")) {
        slots.driven = slots.driven || port.source.body.firstSignal >= 0 ||
                       (port.recording && port.recording->clockSignal >= 0);
        if (port.recording) {
            slots.recorded += port.recording->slots;
            recordings.push_back(*port.recording);
        } else if (engineSlots == 0) {
            plan.detectors.push_back(port.source);
        } else if (!slots.pointer) {
            slots.pointer = port.source.body;
        }
    }
    slots.reported = plan.detectorSlots() - slots.first;
    if (const Status fits = checkDetectorCount(node, plan.detectorSlots() + slots.recorded); !fits) {
        return failure(fits.error());
    }
    if (slots.recorded > 0) {
        const auto texels = std::make_shared<const Image>(packRecordings(recordings));
        slots.recordings = node.add(
            {.name = "recordings", .grid = {texels->size}, .format = Format::RGBA32F, .pixels = {texels}});
    }
    return slots;
}

/// Appends the passes that follow the detectors and paint them into `maps`.
void paintContacts(const NodeBuilder& node, PassWriter& step, const Slots& objects,
                   std::vector<Access> maps) {
    const int slots = objects.reported + objects.recorded;
    std::vector<Access> contacts;
    for (const char* name : {"anchor", "stroke", "touch", "paint"}) {
        const Grid grid{{std::min(slots, slotsPerRow), (slots + slotsPerRow - 1) / slotsPerRow}};
        contacts.push_back({name, node.state(name, grid, Format::RGBA32F), Access::anywhere});
    }
    std::vector<Access> reads = contacts;
    if (objects.recordings) {
        reads.push_back({"recordings", *objects.recordings, Access::anywhere});
    }
    PassWriter::Constants range = {{"FIRST_SLOT", objects.first},
                                   {"DETECTOR_SLOTS", objects.first + objects.reported},
                                   {"RECORDED", objects.recorded}};

    if (node.options().pipeline == Pipeline::Tuned) {
        const std::optional<FieldId> memo = addBlankMemo(node.plan(), maps.front().field);
        maps.insert(maps.end(), contacts.begin(), contacts.end());
        if (memo) {
            reads.push_back({"blank", *memo, Access::anywhere});
            maps.push_back({"blank", *memo});
        }
        range["HAS_MEMO"] = memo ? 1 : 0;
        Pass& pass = step.stage("track + paint contacts").map("tracking/track_and_paint", reads, maps, range);
        pass.kind = Pass::Kind::Compute;
        pass.tileSize = 2 * pass.groupSize;
        return;
    }
    const int texelsPerBin = (slots + slotsPerBinTexel - 1) / slotsPerBinTexel;
    const Access bins{"bins",
                      node.scratch("bins", {{binsPerSide * texelsPerBin, binsPerSide}}, Format::RGBA32F),
                      Access::anywhere};
    step.stage("track").map("tracking/track", reads, contacts, range);
    step.stage("paint contacts").map("tracking/bin", {contacts[1], contacts[2]}, {bins});
    step.map("tracking/paint", {contacts[1], contacts[2], contacts[3], bins}, maps);
}

} // namespace

Built buildTracking(const NodeBuilder& node) {
    Plan& plan = node.plan();
    TrackingPort tracking{node.input<DomainPort>("domain")};
    const Result<Slots> objects = addDetectors(node);
    if (!objects) {
        return failure(objects.error());
    }
    const int slots = objects->reported + objects->recorded;

    Scope scope = node.bind(tracking.domain.scope);
    scope.constants["DRIVEN"] = objects->driven ? 1 : 0;
    scope.constants["SLOTS"] = slots;
    const Detection pointer = objects->pointer.value_or(Detection());
    scope.constants["POINTER_SIGNAL"] = static_cast<int>(pointer.firstSignal);
    if (pointer.firstSignal >= 0) {
        node.derive(scope, "pointer_size", glm::vec3(pointer.radius, pointer.force, pointer.depth));
        node.derive(scope, "pointer_color", pointer.color);
    }

    tracking.map = node.state("map", tracking.domain.dyeGrid, Format::RGBA32F);
    tracking.tint = node.scratch("tint", tracking.domain.dyeGrid, Format::RGBA16F);
    PassWriter step(plan.step, scope);
    const std::vector<Access> maps = {{"tracking", tracking.map}, {"tint", tracking.tint}};
    if (slots > 0) {
        paintContacts(node, step, *objects, maps);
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
