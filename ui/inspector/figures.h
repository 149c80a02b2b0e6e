#pragma once

#include "core/inspect/analysis.h"

#include <QColor>
#include <QString>

namespace seafire {

inline QColor toQt(const Srgb& color) {
    return {color[0], color[1], color[2]};
}

/// To `digits` significant digits, with NaN and the infinities by name.
QString figure(double value, int digits = 4);
/// The unit as it follows a number, with its space. Empty if there is none.
QString unitSuffix(const FieldFacts& facts);
QString nameOf(Component component, const FieldFacts& facts);
/// "3, 4" for a cell of the picture, or "3, 4, 5" if that is a slice.
QString indicesOf(const Analysis& analysis, glm::ivec2 cell);
/// Every channel of one cell, with the unit.
QString valuesAt(const Analysis& analysis, glm::ivec2 cell, int digits);

} // namespace seafire
