#pragma once

#include "gpu/jobs/compile.h"
#include "gpu/simulation.h"

namespace seafire {

/// An effect at step zero.
inline Result<Simulation> start(const Effect& effect, const Device& device, Pipeline pipeline) {
    Simulation simulation(effect.library, device);
    const Status loaded = compileFor(effect, device, pipeline).and_then([&](Plan plan) {
        return simulation.load(std::move(plan));
    });
    if (!loaded) {
        return failure(loaded.error(), effect.file.string());
    }
    return simulation;
}

} // namespace seafire
