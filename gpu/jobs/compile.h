#pragma once

#include "core/preset/effect.h"
#include "gpu/device.h"

namespace seafire {

/// The Plan that a device runs. A software renderer gets the preset's lighter settings.
inline Result<Plan> compileFor(const Effect& effect, const Device& device, Pipeline pipeline) {
    return effect.compile(pipeline, 0, device.software);
}

} // namespace seafire
