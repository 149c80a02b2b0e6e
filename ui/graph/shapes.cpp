#include "ui/graph/shapes.h"

#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>
#include <QVector2D>

namespace seafire {
namespace {

using Vertex = QSGGeometry::ColoredPoint2D;

Vertex vertex(QPointF position, const QColor& color) {
    const QRgb rgb = qPremultiply(color.rgba());
    Vertex point{};
    point.set(position.x(), position.y(), qRed(rgb), qGreen(rgb), qBlue(rgb), qAlpha(rgb));
    return point;
}

/// Joins a band to a triangle strip by repeating the ends, which makes triangles of no area.
void appendBand(std::vector<Vertex>& strip, const std::vector<Vertex>& band) {
    strip.push_back(band.front());
    strip.insert(strip.end(), band.begin(), band.end());
    strip.push_back(band.back());
}

QSGNode* stripNode(QSGNode* old, const std::vector<Vertex>& strip) {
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
void appendStroke(std::vector<Vertex>& strip, const WireLayer::Stroke& stroke, double feather) {
    constexpr double stride = 1.0 / Curve::segments;
    const double solid = std::max(0.0, stroke.width - feather) / 2;
    const std::array<double, 4> offsets = {-solid - feather, -solid, solid, solid + feather};
    const std::array<QColor, 4> colors = {Qt::transparent, stroke.color, stroke.color, Qt::transparent};

    std::array<std::vector<Vertex>, 3> bands;
    for (int index = 0; index <= Curve::segments; ++index) {
        const double t = index * stride;
        const QPointF centre = stroke.curve.at(t);
        const QVector2D along =
            QVector2D(stroke.curve.at(t + stride / 2) - stroke.curve.at(t - stride / 2)).normalized();
        const QPointF across(-along.y(), along.x());
        for (size_t band = 0; band < bands.size(); ++band) {
            for (const size_t edge : {band, band + 1}) {
                bands[band].push_back(vertex(centre + across * offsets[edge], colors[edge]));
            }
        }
    }
    for (const std::vector<Vertex>& band : bands) {
        appendBand(strip, band);
    }
}

} // namespace

WireLayer::WireLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

void WireLayer::setStrokes(std::vector<Stroke> strokes, double zoom) {
    m_strokes = std::move(strokes);
    m_zoom = zoom;
    update();
}

QSGNode* WireLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    const double devicePixel = 1 / (m_zoom * window()->effectiveDevicePixelRatio());
    std::vector<Vertex> strip;
    for (const Stroke& stroke : m_strokes) {
        appendStroke(strip, stroke, devicePixel);
    }
    return stripNode(old, strip);
}

Swatch::Swatch(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &Swatch::colorsChanged, this, &QQuickItem::update);
}

QSGNode* Swatch::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    QVariantList colors = m_colors.toList();
    if (colors.size() == 1) {
        colors += colors.front();
    }
    std::vector<Vertex> strip;
    for (qsizetype index = 0; index < colors.size(); ++index) {
        const double x = width() * static_cast<double>(index) / static_cast<double>(colors.size() - 1);
        strip.push_back(vertex({x, 0}, colors[index].value<QColor>()));
        strip.push_back(vertex({x, height()}, colors[index].value<QColor>()));
    }
    return stripNode(old, strip);
}

} // namespace seafire
