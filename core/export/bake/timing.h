#pragma once

#include "core/export/settings.h"

namespace seafire {

/// When frames are taken. Every kind of bake keeps to it, so that their files play in step.
struct BakeTiming {
    int64_t warmUpSteps = 0;
    int stride = 1; ///< Steps from one frame to the next.
    int frames = 1;
    bool loop = false;
    int blendedFrames = 0; ///< How many frames, from frame 0 on, close the loop.
    double rate = 30;      ///< Frames a second.
    double startSeconds = 0;
};

BakeTiming readTiming(const ExportSettings& settings, double stepSeconds);

} // namespace seafire
