#pragma once

#include "ui/scene/body.h"
#include "ui/scene/scene_camera.h"

#include <QPolygonF>

namespace seafire {

/// A part of a body's gizmo. Those around its pivot have the same size on screen at any distance.
struct Grip {
    enum class Role {
        Slide,   ///< Along one of the world's axes.
        Glide,   ///< In the plane across one.
        Turn,    ///< About one.
        Stretch, ///< Along one of the body's own.
        Grow,    ///< Along all three.
        Face,    ///< One side of a box, while the other stays.
        Level
    };

    Role role = Role::Slide;
    int axis = 0;            ///< For a Face, 3 to 5 are the near sides.
    glm::dvec3 place{0};     ///< Where it is held.
    glm::dvec3 direction{0}; ///< Of unit length: that of its line, or the normal of its plane.
    QPolygonF shape;         ///< On screen: a point, a line, or for a Glide a patch.

    [[nodiscard]] bool sameAs(const Grip& other) const { return role == other.role && axis == other.axis; }
};

/// Those that can be dragged from where the camera is, so none for an axis that points at it.
std::vector<Grip> gripsOf(const Body& body, const SceneCamera& camera);

struct GripHit {
    Grip grip;
    double distance = 0; ///< In pixels, with points favoured over the lines that cross them.
};

std::optional<GripHit> gripAt(const Body& body, const SceneCamera& camera, QPointF position);

} // namespace seafire
