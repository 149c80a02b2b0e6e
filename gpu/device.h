#pragma once

#include "core/diagnostic.h"
#include "core/plan/plan.h"

namespace seafire {

/// The OpenGL implementation behind a context.
struct Device {
    std::string renderer;
    std::string version;
    bool software = false; ///< Its timers read wrong, and shared memory only slows it down.

    /// What `auto` means here.
    [[nodiscard]] Pipeline bestPipeline() const { return software ? Pipeline::Reference : Pipeline::Tuned; }
};

/// Describes the current context, or says why Seafire cannot run on it.
Result<Device> currentDevice();

/// Fails for good once the driver has reset the GPU. Nothing that was read from the context since then is
/// true.
Status checkContext();

/// Returns when the current context's queue is empty.
void awaitGpu();

} // namespace seafire
