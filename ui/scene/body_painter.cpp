#include "ui/scene/body_painter.h"

#include "ui/theme/theme.h"

#include <QPainter>

#include <glm/geometric.hpp>

namespace seafire {
namespace {

using Role = Grip::Role;

QColor faded(QColor color, float share) {
    color.setAlphaF(color.alphaF() * share);
    return color;
}

/// With a dark rim, so that they read over any picture.
void drawLines(QPainter& painter, const QList<QLineF>& lines, const QColor& color,
               Qt::PenStyle style = Qt::SolidLine) {
    painter.setPen(QPen(QColor(0, 0, 0, color.alpha() * 2 / 5), 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
    painter.setPen(QPen(color, 1.25, style, Qt::FlatCap));
    painter.drawLines(lines);
}

/// Whether both of a box's faces that meet along an edge are turned away.
bool isBehind(const Body& body, const Segment& edge, const SceneCamera& camera) {
    const glm::dvec3 middle = (edge.first + edge.second) / 2.0;
    const glm::dvec3 outwards = (middle - body.middle) * body.axes / body.half;
    const glm::dvec3 back = camera.backFrom(middle) * body.axes;
    // Along the edge itself, `outwards` is only rounding.
    const glm::dvec3 facing = glm::round(outwards) * back;
    return facing.x <= 0 && facing.y <= 0 && facing.z <= 0;
}

void paintSurface(QPainter& painter, const SceneCamera& camera, const Body& body) {
    const std::vector<glm::dvec3> corners = body.waterline();
    QList<QLineF> lines;
    for (size_t index = 0; index < corners.size(); ++index) {
        if (const auto line = camera.toView(corners[index], corners[(index + 1) % corners.size()])) {
            lines += *line;
        }
    }
    drawLines(painter, lines, Theme::accent, Qt::DashLine);
}

QPolygonF arrowHead(const QLineF& shaft) {
    const QPointF along = (shaft.p2() - shaft.p1()) / std::max(shaft.length(), 1e-6);
    const QPointF aside(-along.y(), along.x());
    return {shaft.p2() + along * 4, shaft.p2() - along * 9 + aside * 4.5,
            shaft.p2() - along * 9 - aside * 4.5};
}

} // namespace

void paintBody(QPainter& painter, const SceneCamera& camera, const Body& body, const QColor& color) {
    QList<QLineF> front;
    QList<QLineF> behind;
    for (const Segment& segment : body.outline()) {
        if (const std::optional<QLineF> line = camera.toView(segment.first, segment.second)) {
            (body.shape == Body::Shape::Box && isBehind(body, segment, camera) ? behind : front) += *line;
        }
    }
    drawLines(painter, behind, faded(color, 0.4F));
    if (body.active) {
        paintSurface(painter, camera, body);
    }
    drawLines(painter, front, color);
}

void paintFace(QPainter& painter, const SceneCamera& camera, const Body& body, int face,
               const QColor& color) {
    const int side = face < 3 ? 1 << face : 0;
    const int u = 1 << (face + 1) % 3;
    const int v = 1 << (face + 2) % 3;
    QPolygonF corners;
    for (const int index : {side, side + u, side + u + v, side + v}) {
        const std::optional<QPointF> position = camera.toView(body.corner(index));
        if (!position) {
            return;
        }
        corners += *position;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, 0.25F));
    painter.drawPolygon(corners);
}

void paintGrip(QPainter& painter, const Grip& grip, const QColor& color, bool lit) {
    static constexpr std::array<QColor, 3> axisColors = {QColor(0xf2, 0x66, 0x60), QColor(0x8c, 0xd9, 0x5c),
                                                         QColor(0x5c, 0x9d, 0xff)};
    const bool ofAxis = grip.role != Role::Grow && grip.role != Role::Face && grip.role != Role::Level;
    const QColor own = ofAxis ? axisColors.at(grip.axis) : grip.role == Role::Level ? Theme::accent : color;
    const QColor ink = lit ? Theme::text : own;
    const QPointF end = grip.shape.back();
    const double radius = lit ? 5.5 : 4.5;

    if (grip.role == Role::Slide || grip.role == Role::Turn) {
        painter.setPen(QPen(QColor(0, 0, 0, 110), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(grip.shape);
        painter.setPen(QPen(ink, grip.role == Role::Slide || lit ? 2 : 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(grip.shape);
    }
    painter.setPen(QPen(Theme::abyss, 1.25));
    painter.setBrush(ink);
    switch (grip.role) {
    case Role::Slide:
        painter.drawPolygon(arrowHead({grip.shape.front(), end}));
        break;
    case Role::Glide:
        painter.setPen(QPen(ink, 1));
        painter.setBrush(faded(ink, 0.4F));
        painter.drawPolygon(grip.shape);
        break;
    case Role::Stretch:
    case Role::Grow:
        painter.drawRect(QRectF(end.x() - radius, end.y() - radius, 2 * radius, 2 * radius));
        break;
    case Role::Face:
        painter.drawEllipse(end, radius, radius);
        break;
    case Role::Level:
        painter.drawPolygon(QPolygonF({{0, -radius - 3}, {radius + 1, 0}, {0, radius + 3}, {-radius - 1, 0}})
                                .translated(end));
        break;
    case Role::Turn:
        break;
    }
}

} // namespace seafire
