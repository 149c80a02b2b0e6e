#include "core/export/bake/timing.h"

#include <cmath>

namespace seafire {

BakeTiming readTiming(const ExportSettings& settings, double stepSeconds) {
    BakeTiming timing{std::llround(settings.number("warm_up") / stepSeconds), settings.integer("stride"),
                      settings.integer("frames"), settings.flag("loop")};
    const auto blended = static_cast<int>(settings.number("loop_blend") * timing.frames);
    // A blend of one frame would only move the seam.
    timing.blendedFrames = timing.loop && blended > 1 ? blended : 0;
    timing.rate = 1 / (timing.stride * stepSeconds);
    timing.startSeconds = static_cast<double>(timing.warmUpSteps) * stepSeconds;
    return timing;
}

} // namespace seafire
