#pragma once

#include "gpu/headless_context.h"

namespace seafire {

/// Passes numbered frames through a FrameExchange from a second context on a second thread, first with the
/// producer's GPU queue far behind and then with the consumer's. Without its fence the one would show stale
/// frames and the other overwritten ones. A software renderer has no such queues and passes either way.
/// `context` must be current, and is so again afterwards.
Status checkHandOver(HeadlessContext& context);

} // namespace seafire
