#pragma once

#include "core/diagnostic.h"

#include <memory>

namespace seafire {

struct Catalogue;
struct Reading;

/// The worker's answer to one inspector.
struct Inspection {
    std::shared_ptr<const Catalogue> catalogue; ///< Null while nothing runs.
    std::shared_ptr<const Reading> reading;     ///< Null if the subject does not exist, or cannot be read.
    Diagnostics causes;
};

} // namespace seafire
