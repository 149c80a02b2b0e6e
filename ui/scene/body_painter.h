#pragma once

#include "ui/scene/grips.h"

class QColor;
class QPainter;

namespace seafire {

/// Its outline, and the surface of the liquid in it.
void paintBody(QPainter& painter, const SceneCamera& camera, const Body& body, const QColor& color);
/// Tints the side of a box that a Face grip moves, since their dots look alike.
void paintFace(QPainter& painter, const SceneCamera& camera, const Body& body, int face, const QColor& color);
/// `color` is for the grips that belong to no axis.
void paintGrip(QPainter& painter, const Grip& grip, const QColor& color, bool lit);

} // namespace seafire
