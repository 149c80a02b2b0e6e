#pragma once

#include "gpu/device.h"

namespace seafire {

/// Refuses fields of `bytes` in all that exceed the limit: $SEAFIRE_GPU_MIB, or else 16 GiB. A software
/// renderer also keeps to half the machine's memory, since the system would end the program instead of
/// refusing it more.
Status checkRoom(size_t bytes, const Device& device);

} // namespace seafire
