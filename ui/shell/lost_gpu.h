#pragma once

#include "core/diagnostic.h"

class QWidget;

namespace seafire {

class Document;

/// Says that the GPU was reset, and offers to start the editor again on the same file. The dialogue needs no
/// OpenGL, which the window does.
void offerRestart(QWidget& window, const Document& document, const Diagnostics& causes);

} // namespace seafire
