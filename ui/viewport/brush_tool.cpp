#include "ui/viewport/brush_tool.h"

#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/viewport/overlay.h"
#include "ui/wording.h"

#include <QPainter>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

namespace seafire {
namespace {

glm::dvec2 toVector(const std::array<double, 2>& point) {
    return {point[0], point[1]};
}

Polyline capsule(glm::dvec2 from, glm::dvec2 to, double radius) {
    constexpr int sidesPerEnd = 10;
    const double heading = std::atan2(to.y - from.y, to.x - from.x);
    Polyline outline;
    for (const int end : {0, 1}) {
        for (int side = 0; side <= sidesPerEnd; ++side) {
            const double angle =
                heading + std::numbers::pi * (end - 0.5 + static_cast<double>(side) / sidesPerEnd);
            outline.push_back((end == 0 ? to : from) + radius * glm::dvec2(std::cos(angle), std::sin(angle)));
        }
    }
    return outline;
}

} // namespace

BrushTool::BrushTool(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] { m_drag.reset(); });
    connect(&document, &Document::changed, this, &BrushTool::follow);
    connect(&document, &Document::selectionChanged, this, &BrushTool::follow);
    follow();
}

void BrushTool::follow() {
    const Selection& selection = m_document.selection();
    const Node* node = selection.size() == 1 ? m_document.preset().find(*selection.begin()) : nullptr;
    const NodeType* type = node != nullptr ? m_document.library().find(node->type) : nullptr;
    std::optional<Address> target;
    std::string text;
    for (size_t index = 0; type != nullptr && !target && index < type->parameters.size(); ++index) {
        if (const ParameterType& parameter = type->parameters[index]; parameter.syntax == "strokes") {
            target = {node->id, parameter.name};
            // Text that does not parse is kept, so that a stroke cannot overwrite what could be mended.
            const auto* written = std::get_if<std::string>(&type->valueOf(*node, parameter.name));
            text = written != nullptr ? *written : "";
        }
    }
    if (target != m_target || text != m_text) {
        m_target = std::move(target);
        m_text = std::move(text);
        m_strokes = parseStrokes(m_text).value_or(std::vector<Stroke>());
        emit changed();
    }
}

void BrushTool::setMode(Mode mode) {
    m_mode = mode;
    emit changed();
}

void BrushTool::setSize(double metres) {
    m_size = std::clamp(metres, smallest, largest);
    emit changed();
}

void BrushTool::hover(std::optional<QPointF> position) {
    if (std::exchange(m_mouse, position) != position && armed()) {
        emit changed();
    }
}

void BrushTool::begin(const Viewfinder& finder, QPointF position, bool inverted) {
    if (!m_target) {
        return;
    }
    if (const Result<std::vector<Stroke>> strokes = parseStrokes(m_text); !strokes) {
        emit refused(explain(strokes.error(), 1));
        return;
    }
    const Node& node = *m_document.preset().find(m_target->node);
    const auto written = node.values.find(m_target->member);
    m_drag = Drag{*m_target, written == node.values.end() ? std::nullopt : std::optional(written->second),
                  m_text.empty() ? m_text : m_text + "\n",
                  Stroke{m_size / 2, (m_mode == Mode::Erase) != inverted}, Gesture::begin()};
    extend(finder, position, 0);
}

void BrushTool::drag(const Viewfinder& finder, QPointF position) {
    // Closer points would lengthen the file and not change the shape.
    constexpr double spacingPerSize = 0.2;
    hover(position);
    extend(finder, position, spacingPerSize * m_size);
}

void BrushTool::end(const Viewfinder& finder, QPointF position) {
    extend(finder, position, 0);
    m_drag.reset();
}

void BrushTool::cancel() {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt)) {
        write(*drag, drag->written);
    }
}

void BrushTool::extend(const Viewfinder& finder, QPointF position, double spacing) {
    const std::optional<glm::dvec2> picked = finder.toDomain(position);
    if (!m_drag || !picked) {
        return;
    }
    // A point near the horizon would stretch the painting's texture over miles.
    const glm::dvec2 inside =
        glm::clamp(*picked, glm::dvec2(-m_size), glm::dvec2(finder.projection.extent) + m_size);
    const std::array point{roundedLength(inside.x, finder.span()), roundedLength(inside.y, finder.span())};
    Points& points = m_drag->stroke.points;
    if (points.empty() || glm::distance(toVector(points.back()), toVector(point)) > spacing) {
        points.push_back(point);
        write(*m_drag, m_drag->before + formatStrokes({m_drag->stroke}));
    }
}

void BrushTool::write(const Drag& drag, const std::optional<Value>& value) {
    const auto change = [&](Preset& preset) {
        Node* node = preset.find(drag.target.node);
        if (node != nullptr && value) {
            node->values[drag.target.member] = *value;
        } else if (node != nullptr) {
            node->values.erase(drag.target.member);
        }
    };
    const QString title = drag.stroke.erases ? tr("erase from %1") : tr("paint %1");
    m_document.edit(title.arg(toQt(drag.target.node)), change, drag.gesture);
}

void BrushTool::paint(QPainter& painter, const Viewfinder& finder) const {
    constexpr int tintAlpha = 60;
    QColor tint = Theme::text;
    tint.setAlpha(tintAlpha);
    // Replacing instead of blending keeps overlaps even, and lets the eraser cut holes.
    painter.save();
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setPen(Qt::NoPen);
    for (const Stroke& stroke : m_strokes) {
        painter.setBrush(stroke.erases ? QColor(Qt::transparent) : tint);
        for (size_t index = 0; index < stroke.points.size(); ++index) {
            const glm::dvec2 from = toVector(stroke.points[std::max<size_t>(index, 1) - 1]);
            painter.drawPolygon(
                inView(finder, capsule(from, toVector(stroke.points[index]), stroke.radius)).front());
        }
    }
    painter.restore();

    const std::optional<glm::dvec2> tip = m_mouse ? finder.toDomain(*m_mouse) : std::nullopt;
    if (tip) {
        const bool erases = m_drag ? m_drag->stroke.erases : m_mode == Mode::Erase;
        drawOutline(painter, finder, circleAround(*tip, m_size / 2), erases ? Theme::danger : Theme::text);
    }
}

} // namespace seafire
