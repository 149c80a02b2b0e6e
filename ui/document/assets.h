#pragma once

#include "core/nodes/library.h"

namespace seafire {

// A preset names its pictures and tracks relative to its own folder, so that they can move together.

struct AssetUse {
    Address parameter;
    std::string file; ///< As the preset has it.

    bool operator==(const AssetUse&) const = default;
};

std::vector<AssetUse> assetsOf(const Preset& preset, const Library& library);
std::vector<AssetUse> missingAssets(const Preset& preset, const Library& library, const Path& folder);
/// An empty name is not missing.
bool isMissing(const std::string& file, const Path& folder);

/// How a preset in `folder` should name a file.
std::string relativeName(const Path& file, const Path& folder);
/// Gives one file another name, even if it is one of a list.
void renameAsset(Preset& preset, const Library& library, const AssetUse& use, const std::string& name);
/// Points a missing file at `found`. Other missing files follow if they made the same move, or lie beside it.
void relink(Preset& preset, const Library& library, const Path& folder, const std::string& lost,
            const Path& found);

} // namespace seafire
