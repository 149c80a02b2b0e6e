#include "ui/graph/shapes.h"

#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSGImageNode>
#include <QSGVertexColorMaterial>
#include <QVector2D>

#include <array>

namespace seafire {
namespace {

using Vertex = QSGGeometry::ColoredPoint2D;
/// One triangle strip. Its pieces are joined by repeating their ends, which makes triangles of no area.
using Strip = std::vector<Vertex>;

Vertex vertex(QPointF position, QRgb premultiplied) {
    Vertex point{};
    point.set(position.x(), position.y(), qRed(premultiplied), qGreen(premultiplied), qBlue(premultiplied),
              qAlpha(premultiplied));
    return point;
}

QSGNode* stripNode(QSGNode* old, const Strip& strip) {
    if (strip.empty()) {
        delete old;
        return nullptr;
    }
    auto* node = static_cast<QSGGeometryNode*>(old);
    if (node == nullptr) {
        node = new QSGGeometryNode;
        node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0));
        node->setMaterial(new QSGVertexColorMaterial);
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    }
    node->geometry()->allocate(static_cast<int>(strip.size()));
    std::copy(strip.begin(), strip.end(), node->geometry()->vertexDataAsColoredPoint2D());
    node->markDirty(QSGNode::DirtyGeometry);
    return node;
}

/// Three bands side by side: fading in, solid, and fading out.
void appendStroke(Strip& strip, const ShapeLayer::Stroke& stroke, double feather) {
    const QPolygonF& line = stroke.line;
    const double solid = std::max(0.0, stroke.width - feather) / 2;
    const QRgb ink = qPremultiply(stroke.color.rgba());
    const std::array<double, 4> offsets = {-solid - feather, -solid, solid, solid + feather};
    const std::array<QRgb, 4> colors = {0, ink, ink, 0};

    QPolygonF across(line.size());
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QPointF along =
            line[std::min(index + 1, line.size() - 1)] - line[std::max<qsizetype>(index - 1, 0)];
        across[index] = QVector2D(-along.y(), along.x()).normalized().toPointF();
    }
    for (size_t band = 0; band + 1 < offsets.size() && !line.isEmpty(); ++band) {
        const auto corner = [&](qsizetype index, size_t edge) {
            return vertex(line[index] + across.at(index) * offsets[edge], colors[edge]);
        };
        strip.push_back(corner(0, band));
        for (qsizetype index = 0; index < line.size(); ++index) {
            strip.push_back(corner(index, band));
            strip.push_back(corner(index, band + 1));
        }
        strip.push_back(strip.back());
    }
}

void appendBox(Strip& strip, const ShapeLayer::Box& box) {
    const QRgb ink = qPremultiply(box.color.rgba());
    const QRectF& bounds = box.bounds;
    for (const QPointF corner : {bounds.topLeft(), bounds.topLeft(), bounds.bottomLeft(), bounds.topRight(),
                                 bounds.bottomRight(), bounds.bottomRight()}) {
        strip.push_back(vertex(corner, ink));
    }
}

Strip gradientStrip(QVariantList colors, QSizeF size) {
    if (colors.size() == 1) {
        colors += colors.front();
    }
    Strip strip;
    for (qsizetype index = 0; index < colors.size(); ++index) {
        const double x = size.width() * static_cast<double>(index) / static_cast<double>(colors.size() - 1);
        const QRgb ink = colors[index].value<QColor>().rgb();
        strip.push_back(vertex({x, 0}, ink));
        strip.push_back(vertex({x, size.height()}, ink));
    }
    return strip;
}

QSGNode* imageNode(QSGNode* old, QQuickWindow& window, const QImage& image, const QRectF& room) {
    // A new node would make Qt Quick batch the whole graph again.
    auto* node = dynamic_cast<QSGImageNode*>(old);
    if (node == nullptr) {
        delete old;
        node = window.createImageNode();
    }
    node->setTexture(window.createTextureFromImage(image, QQuickWindow::TextureCanUseAtlas));
    node->setOwnsTexture(true);
    node->setFiltering(QSGTexture::Linear);
    QRectF place({}, QSizeF(image.size()).scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    node->setRect(place);
    return node;
}

} // namespace

ShapeLayer::ShapeLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

void ShapeLayer::setShapes(std::vector<Stroke> strokes, std::vector<Box> boxes, double zoom) {
    if (!strokes.empty() || !boxes.empty() || !m_strokes.empty() || !m_boxes.empty()) {
        update();
    }
    m_strokes = std::move(strokes);
    m_boxes = std::move(boxes);
    m_zoom = zoom;
}

QSGNode* ShapeLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    const double devicePixel = 1 / (m_zoom * window()->effectiveDevicePixelRatio());
    Strip strip;
    for (const Stroke& stroke : m_strokes) {
        appendStroke(strip, stroke, devicePixel);
    }
    for (const Box& box : m_boxes) {
        appendBox(strip, box);
    }
    return stripNode(old, strip);
}

Figure::Figure(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    for (const auto signal : {&QQuickItem::widthChanged, &QQuickItem::heightChanged}) {
        connect(this, signal, this, &QQuickItem::update);
    }
    connect(this, &Figure::changed, this, &QQuickItem::update);
}

QSGNode* Figure::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    constexpr double lineWidth = 2;
    if (const auto image = m_content.value<QImage>(); !image.isNull()) {
        return imageNode(old, *window(), image, boundingRect());
    }
    if (dynamic_cast<QSGImageNode*>(old) != nullptr) {
        delete std::exchange(old, nullptr);
    }
    if (m_content.typeId() != QMetaType::QPolygonF) {
        return stripNode(old, gradientStrip(m_content.toList(), size()));
    }
    const QPolygonF line = QTransform::fromScale(width(), height()).map(m_content.value<QPolygonF>());
    Strip strip;
    appendStroke(strip, {line, m_ink, lineWidth}, lineWidth * 0.7 / window()->effectiveDevicePixelRatio());
    return stripNode(old, strip);
}

} // namespace seafire
