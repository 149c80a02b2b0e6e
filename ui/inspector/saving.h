#pragma once

#include "core/files.h"
#include "core/inspect/reading.h"

class QWidget;

namespace seafire {

/// Such as "flow-velocity-after-project-000240".
std::string fileStemOf(const Reading& reading);

/// Asks for a file, starting from a path without an extension, and writes NPY or EXR. It reports a failure.
void askToSave(QWidget& parent, const Path& suggestion, const Image& values);

} // namespace seafire
