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

    [[nodiscard]] int count() const { return reported + recorded; }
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

/// What the passes that follow the detectors share.
struct Following {
    std::vector<Access> contacts; ///< Anchor, stroke, touch and paint.
    std::vector<Access> reads;
    PassWriter::Constants constants;

    [[nodiscard]] std::vector<Access> brushes() const { return {contacts.begin() + 1, contacts.end()}; }
    Pass& append(PassWriter& step) const {
        return step.stage("track").map("tracking/track", reads, contacts, constants);
    }
};

Following addContacts(const NodeBuilder& node, const Slots& objects) {
    const int slots = objects.count();
    Following following{.constants = {{"FIRST_SLOT", objects.first},
                                      {"DETECTOR_SLOTS", objects.first + objects.reported},
                                      {"RECORDED", objects.recorded}}};
    for (const char* name : {"anchor", "stroke", "touch", "paint"}) {
        const Grid grid{{std::min(slots, slotsPerRow), (slots + slotsPerRow - 1) / slotsPerRow}};
        following.contacts.push_back({name, node.state(name, grid, Format::RGBA32F), Access::anywhere});
    }
    following.reads = following.contacts;
    if (objects.recordings) {
        following.reads.push_back({"recordings", *objects.recordings, Access::anywhere});
    }
    return following;
}

void paintByBins(const NodeBuilder& node, PassWriter& step, const Slots& objects,
                 const std::vector<Access>& maps) {
    const Following following = addContacts(node, objects);
    const int texelsPerBin = (objects.count() + slotsPerBinTexel - 1) / slotsPerBinTexel;
    const Access bins{"bins",
                      node.scratch("bins", {{binsPerSide * texelsPerBin, binsPerSide}}, Format::RGBA32F),
                      Access::anywhere};
    following.append(step);
    std::vector<Access> reads = following.brushes();
    step.stage("paint contacts").map("tracking/bin", {reads[0], reads[1]}, {bins});
    reads.push_back(bins);
    step.map("tracking/paint", reads, maps);
}

void paintByTiles(const NodeBuilder& node, PassWriter& step, const Slots& objects,
                  std::vector<Access> writes) {
    // A GPU reads a uniform block one address at a time. So each group may follow a few objects for itself,
    // but many are better spread over its cores first. An engine keeps its kernels whatever the count.
    constexpr int mostFollowedByEachGroup = 16;
    const Following following = addContacts(node, objects);
    const bool follows = node.options().engineSlots == 0 && objects.count() <= mostFollowedByEachGroup;
    std::vector<Access> reads = follows ? following.reads : following.brushes();
    PassWriter::Constants constants = follows ? following.constants : PassWriter::Constants();
    if (follows) {
        writes.insert(writes.end(), following.contacts.begin(), following.contacts.end());
    } else {
        Pass& pass = following.append(step);
        pass.tileSize = pass.groupSize = 1;
    }
    const std::optional<FieldId> memo = addBlankMemo(node.plan(), writes.front().field);
    if (memo) {
        reads.push_back({"blank", *memo, Access::anywhere});
        writes.push_back({"blank", *memo});
    }
    constants.insert({{"FOLLOWS", follows ? 1 : 0}, {"HAS_MEMO", memo ? 1 : 0}});
    Pass& pass = step.stage(follows ? "track + paint contacts" : "paint contacts")
                     .map("tracking/paint_tiles", reads, writes, constants);
    pass.kind = Pass::Kind::Compute;
    // Most groups find nothing to paint, so they should be small, and on a large grid few.
    const glm::ivec2 size = node.plan().fields[writes.front().field].grid.size;
    pass.groupSize = blankTileSize / 2;
    pass.tileSize = blankTileSize * (size.x * size.y <= 1024 * 1024 ? 1 : 2);
}

} // namespace

Built buildTracking(const NodeBuilder& node) {
    Plan& plan = node.plan();
    TrackingPort tracking{node.input<DomainPort>("domain")};
    const Result<Slots> objects = addDetectors(node);
    if (!objects) {
        return failure(objects.error());
    }
    const int slots = objects->count();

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
    if (slots == 0) {
        step.stage("paint contacts").map("tracking/paint", {}, maps);
    } else if (node.options().pipeline == Pipeline::Tuned) {
        paintByTiles(node, step, *objects, maps);
    } else {
        paintByBins(node, step, *objects, maps);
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
