#pragma once

#include "core/export/vector_field.h"

#include <QImage>

namespace seafire {

/// A field of the world as arrows, from above and below that from the front. Each is the mean along its line
/// of sight.
QImage pictureOf(const VectorField& field, QSize room);

} // namespace seafire
