#pragma once

#include "ui/scene/grips.h"

class QColor;
class QPainter;

namespace seafire {

/// Its outline, and the surface of the liquid in it.
void paintBody(QPainter& painter, const SceneCamera& camera, const Body& body, const QColor& color);
/// `color` is for the grips that belong to no axis.
void paintGrip(QPainter& painter, const Grip& grip, const QColor& color, bool lit);

} // namespace seafire
