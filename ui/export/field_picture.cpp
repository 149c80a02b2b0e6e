#include "ui/export/field_picture.h"

#include "core/media/measure.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <glm/glm.hpp>

namespace seafire {
namespace {

constexpr int yAxis = 1;
constexpr int zAxis = 2;
constexpr double arrowSpacing = 16;

/// With x to the right, and `axis` down the picture if `sign` is 1, or up it if -1.
Image seenAlong(const VectorField& field, int axis, int sign) {
    Image flat({field.size.x, field.size[axis]}, 2);
    const auto depth = static_cast<float>(field.size[yAxis + zAxis - axis]);
    for (int index = 0; index < field.count(); ++index) {
        const glm::ivec3 cell = field.cellAt(index);
        const int row = sign > 0 ? cell[axis] : flat.size.y - 1 - cell[axis];
        flat.at(cell.x, row, 0) += field.vectors[index].x / depth;
        flat.at(cell.x, row, 1) += static_cast<float>(sign) * field.vectors[index][axis] / depth;
    }
    return flat;
}

/// The fastest arrow fills its place.
void drawArrows(QPainter& painter, const Image& flat, const QRectF& frame) {
    painter.setPen(Theme::faint);
    painter.drawRect(frame);
    const glm::ivec2 places =
        glm::max(glm::ivec2(glm::dvec2(frame.width(), frame.height()) / arrowSpacing), 1);
    const Image arrows = resampled(flat, places);
    const auto arrowAt = [&](int index) {
        return QLineF(0, 0, arrows.samples[2 * index], arrows.samples[2 * index + 1]);
    };
    double fastest = 0;
    for (int index = 0; index < places.x * places.y; ++index) {
        fastest = std::max(fastest, arrowAt(index).length());
    }
    for (int index = 0; index < places.x * places.y && fastest > 0; ++index) {
        const double share = arrowAt(index).length() / fastest;
        const double half = 0.55 * arrowSpacing * std::sqrt(share);
        const glm::dvec2 place = (glm::dvec2(index % places.x, index / places.x) + 0.5) / glm::dvec2(places);
        painter.resetTransform();
        painter.translate(frame.topLeft() + QPointF(place.x * frame.width(), place.y * frame.height()));
        painter.rotate(-arrowAt(index).angle());
        painter.setOpacity(0.3 + 0.7 * share);
        painter.setPen(QPen(Theme::accent, 1.2));
        painter.drawLines({QLineF(-half, 0, half, 0), QLineF(0.4 * half, 0.4 * half, half, 0),
                           QLineF(0.4 * half, -0.4 * half, half, 0)});
    }
    painter.resetTransform();
    painter.setOpacity(1);
}

} // namespace

QImage pictureOf(const VectorField& field, QSize room) {
    constexpr int margin = 12;
    QImage picture(room.expandedTo({8 * margin, 8 * margin}), QImage::Format_RGB32);
    picture.fill(Theme::abyss);
    const glm::dvec3 extent = glm::max(field.extent, 1e-6F);
    const glm::dvec3 size = extent * std::min((picture.width() - 2 * margin) / extent.x,
                                              (picture.height() - 3 * margin) / (extent.y + extent.z));
    const QRectF above((picture.width() - size.x) / 2, (picture.height() - size.y - size.z - margin) / 2,
                       size.x, size.z);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawArrows(painter, seenAlong(field, zAxis, 1), above);
    drawArrows(painter, seenAlong(field, yAxis, -1), {above.left(), above.bottom() + margin, size.x, size.y});
    painter.end();
    return picture;
}

} // namespace seafire
