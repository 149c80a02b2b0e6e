#include "ui/scene/grips.h"

#include "ui/viewport/overlay.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace seafire {
namespace {

using Role = Grip::Role;

// In pixels from the pivot.
constexpr double shaftStart = 10;
constexpr double shaftEnd = 82;
constexpr double patchStart = 14;
constexpr double patchEnd = 28;
constexpr double ringRadius = 54;
constexpr double stretchReach = 100;
constexpr double growReach = 72;

/// Beyond this cosine with the line of sight, a pixel would move a place too far.
constexpr double headOn = 0.97;
constexpr double edgeOn = 0.2;

glm::dvec3 worldAxis(int axis) {
    return glm::dmat3(1)[axis % 3];
}

class GripMaker {
public:
    GripMaker(const Body& body, const SceneCamera& camera)
        : m_body(body), m_camera(camera), m_pixel(camera.metresPerPixel(body.pivot)),
          m_back(camera.backFrom(body.pivot)) {}

    std::vector<Grip> make() && {
        for (int axis = 0; axis < 3; ++axis) {
            if (m_body.position) {
                addMoves(axis);
            }
            if (m_body.rotation || m_body.direction) {
                addRing(axis);
            }
            if (m_body.scale && m_body.scale->vector) {
                addOnLine(Role::Stretch, axis, m_body.axes[axis], {around(m_body.axes[axis] * stretchReach)});
            }
        }
        if (m_body.scale) {
            const glm::dvec3 aside = glm::normalize(m_camera.up() - m_camera.right());
            addOnLine(Role::Grow, 0, aside, {around(aside * growReach)});
        }
        for (int face = 0; m_body.size && face < 6; ++face) {
            const glm::dvec3 normal = m_body.axes[face % 3] * (face < 3 ? 1.0 : -1.0);
            addOnLine(Role::Face, face, normal, {m_body.middle + normal * m_body.half[face % 3]});
        }
        if (m_body.level) {
            addLevel();
        }
        return std::move(m_grips);
    }

private:
    [[nodiscard]] glm::dvec3 around(glm::dvec3 pixels) const { return m_body.pivot + pixels * m_pixel; }

    void add(Grip grip, const std::vector<glm::dvec3>& places) {
        for (const glm::dvec3 place : places) {
            const std::optional<QPointF> position = m_camera.toView(place);
            if (!position) {
                return;
            }
            grip.shape += *position;
        }
        m_grips.push_back(std::move(grip));
    }

    void addOnLine(Role role, int axis, glm::dvec3 direction, const std::vector<glm::dvec3>& places) {
        if (std::abs(glm::dot(direction, m_camera.backFrom(places.back()))) < headOn) {
            add({role, axis, places.back(), direction}, places);
        }
    }

    void addMoves(int axis) {
        const glm::dvec3 along = worldAxis(axis);
        addOnLine(Role::Slide, axis, along, {around(along * shaftStart), around(along * shaftEnd)});
        if (std::abs(m_back[axis]) > edgeOn) {
            const auto corner = [&](double u, double v) {
                return around(worldAxis(axis + 1) * u + worldAxis(axis + 2) * v);
            };
            add({Role::Glide, axis, m_body.pivot, along},
                {corner(patchStart, patchStart), corner(patchEnd, patchStart), corner(patchEnd, patchEnd),
                 corner(patchStart, patchEnd), corner(patchStart, patchStart)});
        }
    }

    /// The half that faces the viewer, or all of a ring that is seen square on.
    void addRing(int axis) {
        constexpr int pieces = 32;
        const glm::dvec3 normal = worldAxis(axis);
        const bool whole = std::abs(m_back[axis]) >= headOn;
        const glm::dvec3 front = whole ? worldAxis(axis + 1) : glm::normalize(m_back - normal * m_back[axis]);
        std::vector<glm::dvec3> places;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double angle =
                std::numbers::pi * (whole ? 2 : 1) * (static_cast<double>(piece) / pieces - 0.5);
            places.push_back(
                around((front * std::cos(angle) + glm::cross(normal, front) * std::sin(angle)) * ringRadius));
        }
        add({Role::Turn, axis, around(front * ringRadius), normal}, places);
    }

    /// At the corner of the surface that is farthest to the right and still in the picture.
    void addLevel() {
        const QRectF picture({}, m_camera.size());
        std::optional<std::pair<double, glm::dvec3>> best;
        for (const glm::dvec3 corner : m_body.waterline()) {
            const std::optional<QPointF> position = m_camera.toView(corner);
            if (position && picture.contains(*position) && (!best || position->x() > best->first)) {
                best = {position->x(), corner};
            }
        }
        if (best) {
            addOnLine(Role::Level, 1, worldAxis(1), {best->second});
        }
    }

    const Body& m_body;
    const SceneCamera& m_camera;
    double m_pixel;
    glm::dvec3 m_back;
    std::vector<Grip> m_grips;
};

/// Empty if the position is not on the grip.
std::optional<double> distanceTo(const Grip& grip, QPointF position) {
    constexpr double pointReach = 9;
    constexpr double lineReach = 6;
    if (grip.shape.size() == 1) {
        const double distance = QLineF(grip.shape.front(), position).length();
        return distance <= pointReach ? std::optional(distance - pointReach / 2) : std::nullopt;
    }
    if (grip.role == Role::Glide) {
        return grip.shape.containsPoint(position, Qt::OddEvenFill) ? std::optional(lineReach / 3)
                                                                   : std::nullopt;
    }
    double nearest = HUGE_VAL;
    for (qsizetype index = 1; index < grip.shape.size(); ++index) {
        nearest = std::min(nearest, distanceToSegment(position, {grip.shape[index - 1], grip.shape[index]}));
    }
    return nearest <= lineReach ? std::optional(nearest) : std::nullopt;
}

} // namespace

std::vector<Grip> gripsOf(const Body& body, const SceneCamera& camera) {
    return GripMaker(body, camera).make();
}

std::optional<GripHit> gripAt(const Body& body, const SceneCamera& camera, QPointF position) {
    std::optional<GripHit> best;
    for (Grip& grip : gripsOf(body, camera)) {
        const std::optional<double> distance = distanceTo(grip, position);
        if (distance && (!best || *distance < best->distance)) {
            best = {std::move(grip), *distance};
        }
    }
    return best;
}

} // namespace seafire
