#include "core/solvers/scene/ride.h"

#include "core/plan/inputs.h"

#include <glm/geometric.hpp>

namespace seafire {
namespace {

/// How many of a detector's first objects make up the one that is followed.
int partsOf(const DetectorSource& source) {
    return std::holds_alternative<WalkerMotion>(source.motion) ? source.slotCount() : 1;
}

glm::vec2 placeAt(const DetectorSource& source, int step, double stepSeconds) {
    const std::vector<Detection> parts = detect({&source, 1}, step * stepSeconds, stepSeconds, {});
    glm::vec2 sum(0);
    for (int part = 0; part < partsOf(source); ++part) {
        sum += parts.at(part).position;
    }
    return sum / static_cast<float>(partsOf(source));
}

} // namespace

Result<FieldId> addRide(const NodeBuilder& node, const DetectorPort& detector, float length) {
    Plan& plan = node.plan();
    const DetectorSource& source = detector.source;
    const FieldId ride = node.state("ride", {}, Format::RGBA32F);
    std::vector<Access> reads = {{"ride", ride}};
    // In an engine, the first of its objects stands for the pointer.
    const bool forEngine = node.options().engineSlots > 0;
    const int firstSlot = forEngine ? 0 : plan.detectorSlots();
    if (detector.recording) {
        const auto texels = std::make_shared<const Image>(packRecordings({&*detector.recording, 1}));
        const FieldId recording = node.add(
            {.name = "recordings", .grid = {texels->size}, .format = Format::RGBA32F, .pixels = {texels}});
        reads.push_back({"recordings", recording, Access::anywhere});
    } else if (!forEngine) {
        plan.detectors.push_back(source);
    }
    if (const Status fits = checkDetectorCount(node, plan.detectorSlots()); !fits) {
        return failure(fits.error());
    }

    const bool comesAndGoes = std::holds_alternative<PointerMotion>(source.motion) ||
                              std::holds_alternative<TrackMotion>(source.motion);
    const bool paced = detector.recording && detector.recording->clockSignal >= 0;
    Scope scope{
        .node = node.id(),
        .constants = {{"FIRST_SLOT", firstSlot},
                      {"DETECTOR_SLOTS", forEngine ? node.options().engineSlots : plan.detectorSlots()},
                      {"SLOTS", source.slotCount()},
                      {"RECORDED", detector.recording ? source.slotCount() : 0},
                      {"DRIVEN", source.body.firstSignal >= 0 || paced},
                      {"POINTER_SIGNAL", -1},
                      {"PARTS", partsOf(source)},
                      {"COMES_AND_GOES", comesAndGoes}}};
    const glm::vec2 start = placeAt(source, 0, plan.stepSeconds);
    const glm::vec2 way = placeAt(source, 1, plan.stepSeconds) - start;
    node.derive(scope, "first_place", start);
    node.derive(scope, "first_heading", way == glm::vec2(0) ? glm::vec2(1, 0) : glm::normalize(way));
    constexpr float turningShare = 0.1F;
    node.derive(scope, "turning_length", turningShare * length);

    PassWriter(plan.init, scope)
        .stage("place meshes")
        .map("scene/ride", reads, {{"ride", ride}}, {{"STEPPING", 0}})
        .afterEdit = true;
    PassWriter(plan.step, scope)
        .stage("place meshes")
        .map("scene/ride", reads, {{"ride", ride}}, {{"STEPPING", 1}});
    return ride;
}

} // namespace seafire
