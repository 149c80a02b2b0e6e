#include "ui/viewport/overlay.h"

#include "ui/theme/theme.h"

#include <QGuiApplication>
#include <QPainter>

namespace seafire {

void OverlayItem::setPainting(std::function<void(QPainter&)> painting) {
    m_painting = std::move(painting);
    setVisible(m_painting != nullptr);
    update();
}

void OverlayItem::paint(QPainter* painter) {
    if (m_painting) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(QGuiApplication::font());
        m_painting(*painter);
    }
}

double distanceToSegment(QPointF point, const QLineF& segment) {
    const QPointF along = segment.p2() - segment.p1();
    const double square = std::max(QPointF::dotProduct(along, along), 1e-12);
    const double share = std::clamp(QPointF::dotProduct(point - segment.p1(), along) / square, 0.0, 1.0);
    return QLineF(point, segment.pointAt(share)).length();
}

std::vector<QPolygonF> inView(const Viewfinder& finder, const Polyline& line) {
    std::vector<QPolygonF> parts(1);
    for (const glm::dvec2 point : line) {
        if (const std::optional<QPointF> position = finder.toView(point)) {
            parts.back() += *position;
        } else if (!parts.back().empty()) {
            parts.emplace_back();
        }
    }
    return parts;
}

void drawOutline(QPainter& painter, const Viewfinder& finder, const Polyline& line, const QColor& color,
                 Qt::PenStyle style) {
    const QPen rim(QColor(0, 0, 0, color.alpha() * 2 / 5), 3);
    for (const QPolygonF& part : inView(finder, line)) {
        painter.setPen(rim);
        painter.drawPolyline(part);
        painter.setPen(QPen(color, 1.25, style));
        painter.drawPolyline(part);
    }
}

void drawTag(QPainter& painter, const Viewfinder& finder, QPointF position, const QString& text) {
    constexpr QPointF offset(14, 12);
    constexpr QSizeF padding(12, 5);
    const QSizeF size = QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, text)) + padding;
    const QPointF corner = position + offset;
    const QRectF box({std::min(corner.x(), finder.size.width() - size.width()),
                      std::min(corner.y(), finder.size.height() - size.height())},
                     size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::panel);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Theme::text);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace seafire
