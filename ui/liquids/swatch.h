#pragma once

#include "core/liquids/liquid.h"

#include <QImage>

class QPainter;

namespace seafire {

/// A falling drop, ray-traced in a small studio, on a clear ground. It is larger for a longer capillary
/// length, draws a longer thread when viscous, and bends, fringes and tints the light as the liquid would.
QImage dropPicture(const Liquid& liquid, QSize pixels);

/// The depths that a strip spans, on a logarithmic scale.
constexpr double shallowestShown = 0.001;
constexpr double deepestShown = 10;

/// The liquid's colour from shallow to deep. It is hatched if absorption was not measured.
void paintDepthStrip(QPainter& painter, const QRectF& area, const Liquid& liquid);

} // namespace seafire
