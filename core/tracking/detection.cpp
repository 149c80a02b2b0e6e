#include "core/tracking/detection.h"

#include "core/tracking/spline.h"
#include "core/tracking/track.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace seafire {
namespace {

constexpr int walkerSlots = 4;

struct Moment {
    double seconds = 0;
    double stepSeconds = 0;
    Pointer pointer;
};

glm::dvec2 leftOf(glm::dvec2 heading) {
    return {-heading.y, heading.x};
}

void place(const PointerMotion&, const Moment& now, std::span<Detection> slots) {
    slots[0].position = now.pointer.position;
    slots[0].depth = now.pointer.down ? slots[0].depth : 0;
}

void place(const NoMotion&, const Moment&, std::span<Detection>) {}

void place(const PathMotion& motion, const Moment& now, std::span<Detection> slots) {
    for (int index = 0; index < motion.count; ++index) {
        const double share = motion.start + static_cast<double>(index) / motion.count;
        const double distance = share * motion.path->length() + motion.speed * now.seconds;
        // Multiples of the golden ratio give each object its own lane and its own weave across it.
        const double lane = glm::fract(index * std::numbers::phi + 0.5) * 2 - 1;
        const double weave = std::sin(distance * (2 + lane) + index * std::numbers::phi * 7);
        const double offset = motion.scatter * (0.7 * lane + 0.3 * weave);
        slots[index].position =
            motion.path->position(distance) + offset * leftOf(motion.path->heading(distance));
    }
}

void placeFoot(const WalkerMotion& motion, double travelled, int side, Detection& sole, Detection& heel) {
    // A foot stands for half of each stride, then swings a whole stride forward.
    const double strides = travelled / motion.stride + 0.5 * side;
    const double swing = std::max(glm::fract(strides) * 2 - 1, 0.0);
    const double planted = std::floor(strides) + glm::smoothstep(0.0, 1.0, swing) - 0.5 * side + 0.25;
    // Wading legs never quite stop, so the less a foot lifts the more it keeps pace with the body.
    const double distance = glm::mix(travelled, planted * motion.stride, 0.5 + 0.5 * motion.lift);
    const double raised = swing > 0 ? motion.lift : 0;

    const glm::dvec2 heading = motion.path->heading(distance);
    const glm::dvec2 outward = leftOf(heading) * (side == 0 ? 1.0 : -1.0);
    const glm::dvec2 centre = motion.path->position(distance) + outward * (0.5 * motion.stance);
    constexpr double toeOut = 0.14;
    const glm::dvec2 along = glm::normalize(heading + toeOut * outward) * motion.footLength;

    sole.depth = heel.depth = sole.depth * static_cast<float>(1 - raised);
    sole.position = centre + 0.22 * along;
    sole.reach = 0.14 * along;
    heel.position = centre - 0.36 * along;
    heel.reach = 0.04 * along;
    heel.radius *= 0.85F;
}

void place(const WalkerMotion& motion, const Moment& now, std::span<Detection> slots) {
    const double travelled = motion.start * motion.path->length() + motion.speed * now.seconds;
    placeFoot(motion, travelled, 0, slots[0], slots[1]);
    placeFoot(motion, travelled, 1, slots[2], slots[3]);
}

void interpolate(const Track::Object& object, double seconds, Detection& slot) {
    const auto& samples = object.samples;
    const auto next =
        std::upper_bound(samples.begin(), samples.end(), seconds,
                         [](double time, const Track::Sample& sample) { return time < sample.seconds; });
    const Track::Sample& from = next == samples.begin() ? *next : *(next - 1);
    const Track::Sample& to = next == samples.end() ? from : *next;
    const auto t =
        static_cast<float>(&to == &from ? 0 : (seconds - from.seconds) / (to.seconds - from.seconds));

    slot.position = glm::mix(from.position, to.position, t);
    slot.depth = glm::mix(from.depth, to.depth, t);
    slot.radius = glm::mix(from.radius.value_or(slot.radius), to.radius.value_or(slot.radius), t);
    slot.force = glm::mix(from.force.value_or(slot.force), to.force.value_or(slot.force), t);
    slot.color = glm::mix(from.color.value_or(slot.color), to.color.value_or(slot.color), t);
}

void place(const TrackMotion& motion, const Moment& now, std::span<Detection> slots) {
    const Track& track = *motion.track;
    const double laps = motion.loop && track.endSeconds > 0 ? std::floor(now.seconds / track.endSeconds) : 0;
    const double seconds = now.seconds - laps * track.endSeconds;

    Detection absent = slots[0];
    absent.depth = 0;
    std::fill(slots.begin(), slots.end(), absent);
    for (size_t index = 0; index < track.objects.size(); ++index) {
        const Track::Object& object = track.objects[index];
        // A touch that begins and ends between two steps still lands once.
        if (object.samples.front().seconds <= seconds &&
            object.samples.back().seconds >= seconds - now.stepSeconds) {
            Detection& slot = slots[object.slot] = absent;
            interpolate(object, seconds, slot);
            slot.identity = static_cast<float>(2 * index) + static_cast<float>(std::fmod(laps, 2));
        }
    }
}

} // namespace

int DetectorSource::slotCount() const {
    if (const auto* path = std::get_if<PathMotion>(&motion)) {
        return path->count;
    }
    if (const auto* recorded = std::get_if<TrackMotion>(&motion)) {
        return recorded->track->slotCount;
    }
    return std::holds_alternative<WalkerMotion>(motion) ? walkerSlots : 1;
}

std::vector<Detection> detect(std::span<const DetectorSource> sources, double seconds, double stepSeconds,
                              const Pointer& pointer) {
    const Moment now{seconds, stepSeconds, pointer};
    std::vector<Detection> detections;
    for (const DetectorSource& source : sources) {
        detections.insert(detections.end(), source.slotCount(), source.body);
        const std::span<Detection> slots = std::span(detections).last(source.slotCount());
        std::visit([&](const auto& motion) { place(motion, now, slots); }, source.motion);
    }
    return detections;
}

} // namespace seafire
