#pragma once

#include <string>
#include <string_view>

namespace seafire {

/// A user's name in forms that are safe in any file system and any language: ASCII letters and digits,
/// starting with a letter. A title with other letters gets a hash, so that two such titles stay apart.
struct Names {
    std::string title;  ///< As typed. It belongs only in JSON, or behind an escape.
    std::string snake;  ///< "night_sea"
    std::string pascal; ///< "NightSea". It may be a keyword or a built-in class, so give it a prefix.

    /// `fallback` is the word for a title that has no usable letters.
    static Names from(std::string_view title, std::string_view fallback = "effect");
};

/// 32 hexadecimal digits that depend on `text` alone, for GUIDs and for noticing a change. Not secure.
std::string fingerprint(std::string_view text);

} // namespace seafire
