#pragma once

#include "core/files.h"
#include "core/media/image.h"

namespace seafire {

struct SheetTile {
    Path picture; ///< Empty for a variant that failed.
    std::vector<std::string> labels;
};

/// The pictures in rows of `columns`, each over its labels. It holds one of them in memory at a time.
Result<Picture> drawContactSheet(const std::string& title, const std::vector<SheetTile>& tiles, int columns);

} // namespace seafire
