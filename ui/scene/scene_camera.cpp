#include "ui/scene/scene_camera.h"

#include "core/scene/box.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace seafire {
namespace {

/// Where a flat view's rays start, which is above any scene.
constexpr double ceiling = 1e5;

glm::dvec3 fromDomain(glm::vec3 v) {
    return {v.x, v.z, -v.y};
}

} // namespace

std::optional<glm::dvec3> Ray::meetPlane(glm::dvec3 point, glm::dvec3 normal) const {
    const double distance = glm::dot(point - origin, normal) / glm::dot(direction, normal);
    return distance > 0 && std::isfinite(distance) ? std::optional(at(distance)) : std::nullopt;
}

SceneCamera::SceneCamera(const Projection& projection, QSizeF size)
    : m_size(size), m_perspective(projection.perspective) {
    if (m_perspective) {
        m_eye = fromDomain(projection.eye - glm::vec3(projection.extent / 2.0F, 0));
        m_forward = fromDomain(projection.forward);
        m_right = glm::normalize(fromDomain(projection.right));
        m_up = glm::normalize(fromDomain(projection.up));
        m_halfHeight = glm::length(projection.up);
    } else {
        m_eye.y = ceiling;
        m_halfHeight =
            std::max<double>(projection.extent.y, projection.extent.x * size.height() / size.width()) / 2;
    }
}

Ray SceneCamera::rayAt(QPointF position) const {
    const glm::dvec3 aside =
        (m_right * (2 * position.x() - m_size.width()) + m_up * (m_size.height() - 2 * position.y())) *
        (m_halfHeight / m_size.height());
    return m_perspective ? Ray{m_eye, glm::normalize(m_forward + aside)} : Ray{m_eye + aside, m_forward};
}

glm::dvec3 SceneCamera::toClip(glm::dvec3 place) const {
    const glm::dvec3 ray = place - m_eye;
    return {glm::dot(ray, m_right), glm::dot(ray, m_up),
            m_halfHeight * (m_perspective ? glm::dot(ray, m_forward) : 1)};
}

QPointF SceneCamera::fromClip(glm::dvec3 clip) const {
    const double pixels = m_size.height() / (2 * clip.z);
    return {m_size.width() / 2 + clip.x * pixels, m_size.height() / 2 - clip.y * pixels};
}

std::optional<QPointF> SceneCamera::toView(glm::dvec3 place) const {
    constexpr double grazing = 1e-3;
    const glm::dvec3 clip = toClip(place);
    return clip.z > grazing * glm::length(clip) ? std::optional(fromClip(clip)) : std::nullopt;
}

std::optional<QLineF> SceneCamera::toView(glm::dvec3 from, glm::dvec3 to) const {
    constexpr double tall = 1.1;
    const double wide = tall * m_size.width() / m_size.height();
    glm::dvec3 a = toClip(from);
    glm::dvec3 b = toClip(to);
    for (const glm::dvec3 side : {glm::dvec3(1, 0, wide), {-1, 0, wide}, {0, 1, tall}, {0, -1, tall}}) {
        const double insideA = glm::dot(a, side);
        const double insideB = glm::dot(b, side);
        if (insideA <= 0 && insideB <= 0) {
            return std::nullopt;
        }
        if (insideA < 0 || insideB < 0) {
            (insideA < 0 ? a : b) = glm::mix(a, b, insideA / (insideA - insideB));
        }
    }
    return a.z > 0 && b.z > 0 ? std::optional(QLineF(fromClip(a), fromClip(b))) : std::nullopt;
}

double SceneCamera::metresPerPixel(glm::dvec3 place) const {
    return 2 * std::abs(toClip(place).z) / m_size.height();
}

glm::dvec3 SceneCamera::backFrom(glm::dvec3 place) const {
    return m_perspective && place != m_eye ? glm::normalize(m_eye - place) : -m_forward;
}

Projection overBox(const Projection& camera, const Box& box, float level) {
    const auto turn = [&](glm::vec3 v) {
        const glm::vec3 own = glm::vec3(fromDomain(v)) * box.axes;
        return glm::vec3(own.x, -own.z, own.y);
    };
    const glm::vec3 size = box.size();
    const glm::vec3 centre = box.toWorld(size / 2.0F);
    const glm::vec3 eye = box.fromWorld(fromDomain(camera.eye));
    const float height = box.fromWorld({centre.x, level, centre.z}).y;
    return {{size.x, size.z},   true,           {eye.x, size.z - eye.z, eye.y - height}, turn(camera.forward),
            turn(camera.right), turn(camera.up)};
}

} // namespace seafire
