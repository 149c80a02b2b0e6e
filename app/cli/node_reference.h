#pragma once

#include "core/nodes/library.h"

namespace seafire::cli {

/// A Markdown page on every node, its ports and its parameters.
std::string nodeReference(const Library& library);

} // namespace seafire::cli
