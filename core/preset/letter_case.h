#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Respells each type, parameter, choice, port and reference to a node that is unknown as written, but that
/// differs from exactly one known name only in its letter case.
Preset withKnownCase(Preset preset, const Library& library);

/// A file's preset, respelt in that way.
Result<Preset> openPreset(const Path& file, const Library& library);

} // namespace seafire
