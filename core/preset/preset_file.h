#pragma once

#include "core/files.h"
#include "core/preset/preset.h"

namespace seafire {

inline constexpr int presetFormatVersion = 1;
inline constexpr std::string_view defaultPresetName = "bioluminescent-wake";

/// Reads the file's structure only. Unknown nodes and bad values pass, so that the editor can open and
/// mend them; validate() reports those.
Result<Preset> parsePreset(std::string_view text);
/// The same preset always gives the same bytes, with one value or wire a line.
std::string formatPreset(const Preset& preset);

Result<Preset> loadPreset(const Path& path);
Status savePreset(const Preset& preset, const Path& path);

struct ShippedPreset {
    std::string name; ///< "fire" or "validation/cavity".
    Path path;
};

std::vector<ShippedPreset> shippedPresets();
/// The file that a user means by a path or by the name of a shipped preset.
Result<Path> findPreset(const std::string& pathOrName);

} // namespace seafire
