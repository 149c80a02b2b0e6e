#pragma once

#include "core/diagnostic.h"

#include <filesystem>

namespace seafire {

using Path = std::filesystem::path;

/// A text file as UTF-8, whether it was saved as UTF-8 or UTF-16, with a byte order mark or without.
Result<std::string> readText(const Path& path, size_t maxBytes);

/// Replaces `path` in one move: a reader, a crash or a full disk finds the old file or the new, never half.
Status writeAtomically(const Path& path, std::string_view bytes);

/// Makes the folder and its parents where they are missing.
Status makeFolder(const Path& folder);

/// The files under `folder` that end in `extension`, or all if it is empty, at any depth, sorted.
std::vector<Path> filesUnder(const Path& folder, std::string_view extension);

/// The folder that holds data/ and presets/: $SEAFIRE_SHARE, or share/seafire beside the program's bin/.
Path shareFolder();

} // namespace seafire
