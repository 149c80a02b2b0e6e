#pragma once

#include "core/nodes/library.h"

#include <set>

namespace seafire {

/// Some of a preset's nodes and frames.
struct Part {
    std::set<std::string> nodes;
    std::set<size_t> frames; ///< Indices into Preset::frames.

    [[nodiscard]] bool empty() const { return nodes.empty() && frames.empty(); }
};

/// A part as a preset of its own, with the wires between its nodes.
Preset excerpt(const Preset& preset, const Part& part);

/// What the clipboard holds. As text it is a preset file with one more key, "folder".
struct Clip {
    Preset piece;
    std::optional<Path> folder; ///< Where its relative file names start. A plain preset file does not say.
};

std::string formatClip(const Preset& piece, const Path& folder);
Result<Clip> parseClip(std::string_view text);

/// Adds a piece, moved by `offset`, and renames the nodes whose ids are taken. On failure nothing is added.
Result<Part> paste(Preset& preset, const Preset& piece, std::array<double, 2> offset);
/// The same for a part of the preset itself. The copies are fed by whatever feeds the originals.
Result<Part> duplicate(Preset& preset, const Part& part, std::array<double, 2> offset);

} // namespace seafire
