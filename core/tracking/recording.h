#pragma once

#include "core/media/image.h"
#include "core/tracking/detection.h"

namespace seafire {

/// A detector's reports as a table, which a kernel can play at any speed and an engine needs no code for.
struct Recording {
    int slots = 0;
    int steps = 1;       ///< Its length. The last row is at this step.
    int stepsPerRow = 1; ///< More than 1 only where every step would take too much memory.
    bool loops = true;
    int clockSignal = -1;              ///< The signal that gives the step to play, if not the clock's own.
    std::vector<Detection> detections; ///< Row by row.
};

/// Records as many laps as it takes for the motion to come close to its start again.
Recording record(const DetectorSource& source, double stepSeconds);

/// The texels that kernels/tracking/replay.glsl reads: a header for each slot, and then its rows.
Image packRecordings(std::span<const Recording> recordings);

} // namespace seafire
