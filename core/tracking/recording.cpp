#include "core/tracking/recording.h"

#include "core/plan/inputs.h"
#include "core/tracking/spline.h"
#include "core/tracking/track.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace seafire {
namespace {

constexpr int texelsPerRow = 1024; // Also in replay.glsl.
constexpr int mostDetections = 1 << 18;
/// Twice this is still exact as a float.
constexpr double mostSteps = 1 << 22;

std::vector<Detection> detectAt(const DetectorSource& source, int step, double stepSeconds) {
    return detect({&source, 1}, step * stepSeconds, stepSeconds, {});
}

int wholeSteps(double steps) {
    return static_cast<int>(std::clamp(std::round(steps), 1.0, mostSteps));
}

/// A walker's stride and a shoal's weave do not divide the path, so one lap would end with a leap.
int stepsToRepeat(const DetectorSource& source, double lapSeconds, double stepSeconds) {
    constexpr double longestSeconds = 30;
    constexpr int mostLaps = 64;
    const std::vector<Detection> start = detectAt(source, 0, stepSeconds);
    int best = 1;
    float least = std::numeric_limits<float>::max();
    for (int laps = 1; laps == 1 || (laps <= mostLaps && laps * lapSeconds <= longestSeconds); ++laps) {
        const int steps = wholeSteps(laps * lapSeconds / stepSeconds);
        float leap = 0;
        for (size_t slot = 0; const Detection& end : detectAt(source, steps, stepSeconds)) {
            leap = std::max(leap, glm::distance(end.position, start[slot++].position));
        }
        // More laps cost memory, so they must earn it.
        if (leap < 0.5F * least) {
            least = leap;
            best = steps;
        }
    }
    return best;
}

} // namespace

Recording record(const DetectorSource& source, double stepSeconds) {
    Recording recording{source.slotCount()};
    std::visit(
        [&]<typename Motion>(const Motion& motion) {
            if constexpr (std::is_same_v<Motion, TrackMotion>) {
                constexpr int stepsToVanish = 2;
                recording.loops = motion.loop;
                recording.steps =
                    wholeSteps(motion.track->endSeconds / stepSeconds) + (motion.loop ? 0 : stepsToVanish);
            } else if constexpr (requires { motion.path; }) {
                if (motion.speed != 0) {
                    recording.steps =
                        stepsToRepeat(source, motion.path->length() / std::abs(motion.speed), stepSeconds);
                }
            }
        },
        source.motion);

    const int mostRows = mostDetections / std::max(recording.slots, 1);
    recording.stepsPerRow = (recording.steps + mostRows - 1) / mostRows;
    for (int step = 0; step < recording.steps + recording.stepsPerRow; step += recording.stepsPerRow) {
        const std::vector<Detection> row = detectAt(source, step, stepSeconds);
        recording.detections.insert(recording.detections.end(), row.begin(), row.end());
    }
    return recording;
}

Image packRecordings(std::span<const Recording> recordings) {
    std::vector<glm::vec4> texels;
    for (const Recording& recording : recordings) {
        texels.resize(texels.size() + recording.slots);
    }
    for (size_t header = 0; const Recording& recording : recordings) {
        for (int slot = 0; slot < recording.slots; ++slot) {
            texels[header++] = {texels.size(), recording.loops ? recording.steps : -recording.steps,
                                recording.stepsPerRow, recording.clockSignal};
            for (size_t index = slot; index < recording.detections.size(); index += recording.slots) {
                appendDetection(texels, recording.detections[index]);
            }
        }
    }
    const auto count = static_cast<int>(texels.size());
    Image image({std::clamp(count, 1, texelsPerRow), count / texelsPerRow + 1}, 4);
    for (size_t index = 0; index < 4 * texels.size(); ++index) {
        image.samples[index] = texels[index / 4][static_cast<int>(index % 4)];
    }
    return image;
}

} // namespace seafire
