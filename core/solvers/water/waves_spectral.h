#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// The nearest grid whose sides are powers of two.
glm::ivec2 spectralCells(glm::ivec2 cells);

/// Appends the passes that transform `state`, advance each of its modes by a step, and transform it back.
void advanceSpectrum(const NodeBuilder& node, Scope scope, FieldId state);

} // namespace seafire
