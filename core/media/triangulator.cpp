#include "core/media/triangulator.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace seafire {
namespace {

/// Twice the area, and positive if the points go anticlockwise.
double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

double squared(glm::dvec2 vector) {
    return glm::dot(vector, vector);
}

} // namespace

std::span<const glm::uvec3> Triangulator::split(std::span<const glm::dvec3> polygon) {
    m_triangles.clear();
    if (polygon.size() == 3) {
        m_triangles.emplace_back(0, 1, 2);
        return m_triangles;
    }
    flatten(polygon);
    judgeAll(0);
    uint32_t tip = 0;
    bool crossed = false;
    for (size_t left = polygon.size(); left > 3; --left) {
        tip = best(tip);
        // A spike that has gone may have blocked an ear. If there is still none, the outline crosses itself.
        if (m_ring[tip].merit.first < Shape::Ear && !crossed) {
            judgeAll(tip);
            tip = best(tip);
            crossed = m_ring[tip].merit.first < Shape::Ear;
        }
        const uint32_t before = m_ring[tip].before;
        const uint32_t after = m_ring[tip].after;
        m_triangles.emplace_back(before, tip, after);
        m_ring[before].after = after;
        m_ring[after].before = before;
        judge(before);
        judge(after);
        tip = after;
    }
    m_triangles.emplace_back(m_ring[tip].before, tip, m_ring[tip].after);
    return m_triangles;
}

/// Looks along the mean normal, from which a warped polygon overlaps itself least.
void Triangulator::flatten(std::span<const glm::dvec3> polygon) {
    constexpr double rounding = 1e-13;
    const auto count = static_cast<uint32_t>(polygon.size());
    glm::dvec3 normal(0);
    for (uint32_t i = 2; i < count; ++i) {
        normal += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0, 0, 1);
    const glm::dvec3 aside = std::abs(normal.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0);
    const glm::dvec3 right = glm::normalize(glm::cross(aside, normal));
    const glm::dvec3 up = glm::cross(normal, right);

    m_ring.clear();
    m_noArea = 0;
    for (uint32_t i = 0; i < count; ++i) {
        const glm::dvec3 offset = polygon[i] - polygon[0];
        const glm::dvec2 point(glm::dot(offset, right), glm::dot(offset, up));
        m_ring.push_back({point, (i + count - 1) % count, (i + 1) % count});
        m_noArea = std::max(m_noArea, rounding * squared(point));
    }
    for (uint32_t i = 0; i < count; ++i) {
        m_ring[i].convex = turnAt(i) > m_noArea;
    }
}

double Triangulator::turnAt(uint32_t index) const {
    const Corner& corner = m_ring[index];
    return turn(m_ring[corner.before].point, corner.point, m_ring[corner.after].point);
}

/// An outline that enters the corner's triangle must turn back inside it, at a corner that is not convex.
bool Triangulator::isBlocked(uint32_t index) const {
    const Corner& tip = m_ring[index];
    const glm::dvec2 a = m_ring[tip.before].point;
    const glm::dvec2 b = tip.point;
    const glm::dvec2 c = m_ring[tip.after].point;
    for (uint32_t other = m_ring[tip.after].after; other != tip.before; other = m_ring[other].after) {
        const glm::dvec2 point = m_ring[other].point;
        // Each end of a bridge is in the ring twice, and does not block itself.
        if (!m_ring[other].convex && turn(c, a, point) >= -m_noArea && turn(a, b, point) >= -m_noArea &&
            turn(b, c, point) >= -m_noArea && point != a && point != b && point != c) {
            return true;
        }
    }
    return false;
}

void Triangulator::judge(uint32_t index) {
    Corner& corner = m_ring[index];
    const glm::dvec2 back = m_ring[corner.before].point - corner.point;
    const glm::dvec2 ahead = m_ring[corner.after].point - corner.point;
    const double area = turnAt(index);
    corner.convex = area > m_noArea;
    if (corner.convex) {
        const double plumpness = area / (squared(back) + squared(ahead) + squared(ahead - back));
        corner.merit = {isBlocked(index) ? Shape::Blocked : Shape::Ear, plumpness};
    } else {
        // A straight corner stays, as its neighbouring face may need it.
        const bool spike = area >= -m_noArea && glm::dot(back, ahead) >= 0;
        corner.merit = {spike ? Shape::Spike : Shape::Reflex, area};
    }
}

void Triangulator::judgeAll(uint32_t start) {
    judge(start);
    for (uint32_t index = m_ring[start].after; index != start; index = m_ring[index].after) {
        judge(index);
    }
}

uint32_t Triangulator::best(uint32_t start) const {
    uint32_t chosen = start;
    for (uint32_t index = m_ring[start].after; index != start; index = m_ring[index].after) {
        chosen = m_ring[index].merit > m_ring[chosen].merit ? index : chosen;
    }
    return chosen;
}

} // namespace seafire
