#pragma once

#include "core/inspect/catalogue.h"

namespace seafire {

/// A subject's texels at one step, as the GPU stores them.
struct Reading {
    Subject subject;
    FieldFacts facts;
    int64_t step = 0;
    bool ahead = false; ///< The shown step could not be repeated, so this is the one that will follow it.
    Image texels;
    Image baseline; ///< For a change: the texels before the stage.

    /// The texels, less the baseline if there is one.
    [[nodiscard]] float stored(glm::ivec2 texel, int channel) const;
    /// One channel of a staggered field on a cell's near and far face.
    [[nodiscard]] glm::vec2 faces(glm::ivec2 cell, int channel) const;

    [[nodiscard]] Image storedImage() const;
    /// One value at the centre of each cell: faces are averaged, and the extra row and column left out.
    [[nodiscard]] Image cellImage() const;
};

/// The cell under a position that runs from 0 to 1 across the field, if there is one.
std::optional<glm::ivec2> cellAt(glm::dvec2 uv, glm::ivec2 cells);

} // namespace seafire
