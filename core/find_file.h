#pragma once

#include "core/files.h"

namespace seafire {

/// The entries of `folder` that are called `name` in any letter case.
std::vector<Path> entriesNamed(const Path& folder, const Path& name);

/// The file that a preset in `folder` means by `name`: the one beside it, also as Windows would find it, or
/// else a shipped mesh or sound of that name, so that a shipped preset opens wherever it is saved. If there
/// is neither, the place beside it.
Path findFile(const Path& folder, const std::string& name);

} // namespace seafire
