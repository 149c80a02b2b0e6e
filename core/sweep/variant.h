#pragma once

#include "core/preset/effect.h"

namespace seafire {

/// NAME=VALUE for each thing that a sweep varies.
using VariantSettings = std::vector<std::string>;

/// Such as "fuel=2,lift=0.01". It is safe on any file system, differs for different settings even where case
/// does not count, and stays the same when a sweep gains values.
std::string variantFolderName(const VariantSettings& settings);

/// Changes with anything that an effect's results depend on: values, wires, files, nodes and kernels.
/// `task` describes what is made of it.
std::string variantKey(const Effect& effect, const std::string& task);

/// What a variant's folder holds. It is saved last, so a folder without one is unfinished.
struct VariantRecord {
    std::string key;
    VariantSettings settings;
    std::vector<Path> files;
    std::string error; ///< Empty unless it failed.

    Status save(const Path& folder) const;
    static void remove(const Path& folder);
    /// Nothing if there is none for `key`. With `verify`, also if one of its files has changed or gone.
    static std::optional<VariantRecord> load(const Path& folder, const std::string& key, bool verify);
};

} // namespace seafire
