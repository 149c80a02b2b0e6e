#include "gpu/health.h"

#include "core/media/measure.h"

#include <cmath>

namespace seafire {

Health measureHealth(Simulation& simulation) {
    // Only Flow and FLIP measure these, and what was not measured must not read as zero.
    Health health{true, NAN, NAN, NAN};
    const Monitors& monitors = simulation.plan().monitors;
    if (const Image flow = monitors.flow ? simulation.readField(*monitors.flow) : Image();
        !flow.samples.empty()) {
        const double cells = std::max(flow.samples[2], 1.0F);
        health = {isFinite(flow), std::sqrt(flow.samples[0] / cells), std::sqrt(flow.samples[1] / cells),
                  flow.samples[3]};
    }
    for (const std::optional<FieldId> sum : {monitors.light, monitors.water}) {
        health.finite = health.finite && (!sum || isFinite(simulation.readField(*sum)));
    }
    return health;
}

} // namespace seafire
