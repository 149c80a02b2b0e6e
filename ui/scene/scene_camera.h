#pragma once

#include "core/plan/projection.h"

#include <QLineF>
#include <QSizeF>

namespace seafire {

struct Box;

struct Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, -1};

    [[nodiscard]] glm::dvec3 at(double distance) const { return origin + distance * direction; }
    /// Empty if the plane lies behind the ray or along it.
    [[nodiscard]] std::optional<glm::dvec3> meetPlane(glm::dvec3 point, glm::dvec3 normal) const;
};

/// Converts between positions in a viewport and places in the world.
class SceneCamera {
public:
    /// The domain of `projection` lies on the ground, with its centre over the world's origin.
    SceneCamera(const Projection& projection, QSizeF size);

    [[nodiscard]] Ray rayAt(QPointF position) const;
    /// Empty for a place behind the camera.
    [[nodiscard]] std::optional<QPointF> toView(glm::dvec3 place) const;
    /// The part of a segment that is in the picture, or just around it.
    [[nodiscard]] std::optional<QLineF> toView(glm::dvec3 from, glm::dvec3 to) const;

    [[nodiscard]] double metresPerPixel(glm::dvec3 place) const;
    /// Of unit length, from a place towards the viewer.
    [[nodiscard]] glm::dvec3 backFrom(glm::dvec3 place) const;
    [[nodiscard]] glm::dvec3 right() const { return m_right; }
    [[nodiscard]] glm::dvec3 up() const { return m_up; }
    [[nodiscard]] QSizeF size() const { return m_size; }

    bool operator==(const SceneCamera&) const = default;

private:
    /// Across, up, and half the picture's height at that depth, all in metres.
    [[nodiscard]] glm::dvec3 toClip(glm::dvec3 place) const;
    [[nodiscard]] QPointF fromClip(glm::dvec3 clip) const;

    QSizeF m_size;
    bool m_perspective;
    glm::dvec3 m_eye{0};
    glm::dvec3 m_forward{0, -1, 0};
    glm::dvec3 m_right{1, 0, 0};
    glm::dvec3 m_up{0, 0, -1};
    double m_halfHeight = 1; ///< In perspective, at unit distance.
};

/// A camera with no domain, as seen from the one that a box's particles stand in: its floor, raised to the
/// world's y of `level`.
Projection overBox(const Projection& camera, const Box& box, float level);

} // namespace seafire
