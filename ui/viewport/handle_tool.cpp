#include "ui/viewport/handle_tool.h"

#include "core/preset/validate.h"
#include "core/tracking/spline.h"
#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/viewport/overlay.h"
#include "ui/wording.h"

#include <QPainter>

namespace seafire {
namespace {

using Role = Handle::Role;

constexpr double handleReach = 9;
constexpr double outlineReach = 5;

/// What stands for a shape that has no outline.
std::vector<Polyline> outlinesOf(const Gizmo& gizmo, const Viewfinder& finder) {
    constexpr double radiusPerSpan = 0.01;
    return gizmo.outlines.empty()
               ? std::vector<Polyline>{circleAround(gizmo.centre, radiusPerSpan * finder.span())}
               : gizmo.outlines;
}

void drawHandle(QPainter& painter, Role role, QPointF at, const QColor& color, bool lit) {
    const double radius = (role == Role::Move ? 5.5 : 4) + (lit ? 1 : 0);
    const bool hollow = role == Role::Turn && !lit;
    painter.setPen(QPen(hollow ? color : Theme::abyss, 1.5));
    painter.setBrush(hollow ? Theme::abyss : lit ? Theme::text : color);
    if (role == Role::Size || role == Role::Radius) {
        painter.drawRect(QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius));
    } else {
        painter.drawEllipse(at, radius + 0.5, radius + 0.5);
    }
    if (role == Role::Move) {
        painter.setPen(QPen(Theme::abyss, 1));
        painter.drawLine(at - QPointF(2.5, 0), at + QPointF(2.5, 0));
        painter.drawLine(at - QPointF(0, 2.5), at + QPointF(0, 2.5));
    }
}

} // namespace

HandleTool::HandleTool(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] {
        m_drag.reset();
        m_meters.clear();
    });
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::outlineChanged}) {
        connect(&document, signal, this, &HandleTool::rebuild);
    }
    rebuild();
}

void HandleTool::setMeters(const Meters& meters) {
    if (std::exchange(m_meters, meters) != meters) {
        rebuild();
    }
}

void HandleTool::setShown(bool shown) {
    m_shown = shown;
    rebuild();
}

void HandleTool::rebuild() {
    std::vector<Gizmo> gizmos;
    if (m_shown && !m_document.outline().buffers.empty()) {
        gizmos = gizmosOf(m_document.preset(), m_document.library(), m_document.selection(), m_meters,
                          Viewfinder{m_document.outline().projection}.span());
    }
    if (m_document.outline().projection.extent.x == 0) {
        // With no domain, the selection decides which plane they lie in.
        std::erase_if(gizmos, [](const Gizmo& gizmo) { return !gizmo.active; });
    }
    if (gizmos == m_gizmos) {
        return;
    }
    const auto sameParts = [](const Gizmo& a, const Gizmo& b) {
        return a.node == b.node && a.handles.size() == b.handles.size();
    };
    if (!std::equal(gizmos.begin(), gizmos.end(), m_gizmos.begin(), m_gizmos.end(), sameParts)) {
        m_hovered.reset();
    }
    m_gizmos = std::move(gizmos);
    emit changed();
}

bool HandleTool::anyActive() const {
    return std::any_of(m_gizmos.begin(), m_gizmos.end(), [](const Gizmo& gizmo) { return gizmo.active; });
}

std::optional<HandleTool::Hit> HandleTool::hitAt(const Viewfinder& finder, QPointF position) const {
    enum Rank { OnHandle, OnActiveOutline, OnFaintOutline, Nowhere };
    std::optional<Hit> best;
    std::pair<Rank, double> nearest(Nowhere, 0);
    const auto consider = [&](Rank rank, double distance, const Hit& hit) {
        if (distance <= (rank == OnHandle ? handleReach : outlineReach) &&
            std::pair(rank, distance) < nearest) {
            nearest = {rank, distance};
            best = hit;
        }
    };
    for (size_t index = 0; index < m_gizmos.size(); ++index) {
        const Gizmo& gizmo = m_gizmos[index];
        for (size_t handle = 0; gizmo.active && handle < gizmo.handles.size(); ++handle) {
            if (const std::optional<QPointF> at = finder.toView(gizmo.handles[handle].place)) {
                consider(OnHandle, QLineF(position, *at).length(), {index, handle});
            }
        }
        for (const Polyline& outline : outlinesOf(gizmo, finder)) {
            for (size_t segment = 0; segment + 1 < outline.size(); ++segment) {
                const std::optional<QPointF> from = finder.toView(outline[segment]);
                const std::optional<QPointF> to = finder.toView(outline[segment + 1]);
                if (from && to) {
                    consider(gizmo.active ? OnActiveOutline : OnFaintOutline,
                             distanceToSegment(position, {*from, *to}), {index, std::nullopt, segment});
                }
            }
        }
    }
    return best;
}

void HandleTool::hover(const Viewfinder& finder, std::optional<QPointF> position) {
    const bool wasInside = std::exchange(m_mouse, position).has_value();
    const bool wasOver =
        std::exchange(m_hovered, position ? hitAt(finder, *position) : std::nullopt).has_value();
    if (wasOver || m_hovered || (wasInside != position.has_value() && !m_gizmos.empty())) {
        emit changed();
    }
}

Qt::CursorShape HandleTool::cursor() const {
    if (!m_hovered) {
        return Qt::CrossCursor;
    }
    const Gizmo& gizmo = m_gizmos[m_hovered->gizmo];
    if (!gizmo.active) {
        return Qt::PointingHandCursor;
    }
    if (m_hovered->handle) {
        return Qt::ArrowCursor;
    }
    return gizmo.moves.empty() ? Qt::CrossCursor : Qt::SizeAllCursor;
}

const ParameterType* HandleTool::parameterOf(const Gizmo& gizmo, const std::string& name) const {
    return findParameter(m_document.preset(), m_document.library(), {gizmo.node, name}).value_or(nullptr);
}

bool HandleTool::beginDrag(const Viewfinder& finder, QPointF position) {
    const std::optional<Hit> hit = hitAt(finder, position);
    const std::optional<glm::dvec2> place = finder.toDomain(position);
    if (!hit || !place || !m_gizmos[hit->gizmo].active) {
        return false;
    }
    const Gizmo& gizmo = m_gizmos[hit->gizmo];
    const Handle handle = hit->handle ? gizmo.handles[*hit->handle] : Handle{Role::Move, gizmo.moves, *place};
    const ParameterType* parameter = parameterOf(gizmo, handle.parameter);
    if (parameter == nullptr) {
        return false;
    }
    const Node& node = *m_document.preset().find(gizmo.node);
    const auto written = node.values.find(parameter->name);
    m_drag = Drag{{gizmo, handle, *parameter, shownValue(node, *parameter)},
                  written == node.values.end() ? std::nullopt : std::optional(written->second),
                  finder.toView(handle.place).value_or(position) - position,
                  Gesture::begin()};
    hover(finder, position);
    return true;
}

void HandleTool::drag(const Viewfinder& finder, QPointF position, bool constrained) {
    m_mouse = position;
    if (!m_drag) {
        return;
    }
    if (const std::optional<glm::dvec2> place = finder.toDomain(position + m_drag->grip)) {
        write(*m_drag, m_drag->edit.valueAt(*place, constrained, finder.span()));
    }
}

void HandleTool::endDrag() {
    m_drag.reset();
}

void HandleTool::cancelDrag() {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt)) {
        write(*drag, drag->written);
    }
}

void HandleTool::write(const Drag& drag, const std::optional<Value>& value) {
    const Role role = drag.edit.handle.role;
    const bool moves = role == Role::Move || role == Role::Point;
    const QString title = moves ? tr("move %1") : role == Role::Turn ? tr("turn %1") : tr("resize %1");
    const auto change = [&](Preset& preset) {
        Node* node = preset.find(drag.edit.gizmo.node);
        if (node != nullptr && value) {
            node->values[drag.edit.parameter.name] = *value;
        } else if (node != nullptr) {
            node->values.erase(drag.edit.parameter.name);
        }
    };
    m_document.edit(title.arg(toQt(drag.edit.gizmo.node)), change, drag.gesture);
}

bool HandleTool::togglePoint(const Viewfinder& finder, QPointF position) {
    const std::optional<Hit> hit = hitAt(finder, position);
    const std::optional<glm::dvec2> place = finder.toDomain(position);
    if (!hit || !place || !m_gizmos[hit->gizmo].active || !m_gizmos[hit->gizmo].path) {
        return false;
    }
    const Gizmo gizmo = m_gizmos[hit->gizmo];
    const ParameterType& parameter = *parameterOf(gizmo, gizmo.moves);
    Points points = std::get<Points>(shownValue(*m_document.preset().find(gizmo.node), parameter));
    if (hit->handle) {
        points.erase(points.begin() + static_cast<ptrdiff_t>(*hit->handle));
    } else {
        points.insert(points.begin() + static_cast<ptrdiff_t>(hit->segment / Spline::samplesPerSpan + 1),
                      {roundedLength(place->x, finder.span()), roundedLength(place->y, finder.span())});
    }
    if (const std::optional<Diagnostic> unfit = parameter.check(points)) {
        emit refused(explain(*unfit));
    } else {
        m_document.edit(hit->handle ? tr("remove point") : tr("add point"),
                        [&](Preset& preset) { preset.find(gizmo.node)->values[gizmo.moves] = points; });
    }
    return true;
}

void HandleTool::paint(QPainter& painter, const Viewfinder& finder) const {
    for (const bool active : {false, true}) {
        for (size_t index = 0; index < m_gizmos.size(); ++index) {
            if (m_gizmos[index].active == active && (active || m_mouse)) {
                paintGizmo(painter, finder, index);
            }
        }
    }
    if (const QString text = caption(); m_mouse && !text.isEmpty()) {
        drawTag(painter, finder, *m_mouse, text);
    }
}

void HandleTool::paintGizmo(QPainter& painter, const Viewfinder& finder, size_t index) const {
    constexpr int faintAlpha = 85;
    const Gizmo& gizmo = m_gizmos[index];
    const bool hovered = m_hovered && m_hovered->gizmo == index;
    const Result<const NodeType*> type = findType(m_document.preset(), m_document.library(), gizmo.node);
    QColor color = type ? Theme::nodeColor(**type) : Theme::muted;
    color.setAlpha(gizmo.active || hovered ? 255 : faintAlpha);

    for (const Polyline& outline :
         gizmo.active && !gizmo.moves.empty() ? gizmo.outlines : outlinesOf(gizmo, finder)) {
        drawOutline(painter, finder, outline, hovered && !m_hovered->handle ? Theme::text : color);
    }
    for (const Handle& handle : gizmo.handles) {
        if (gizmo.active && handle.role == Role::Turn) {
            drawOutline(painter, finder, {gizmo.centre, handle.place}, color, Qt::DotLine);
        }
    }
    // Backwards, so that the centre of a tiny shape lies on top.
    for (size_t handle = gizmo.active ? gizmo.handles.size() : 0; handle-- > 0;) {
        if (const std::optional<QPointF> at = finder.toView(gizmo.handles[handle].place)) {
            drawHandle(painter, gizmo.handles[handle].role, *at, color,
                       hovered && m_hovered->handle == handle);
        }
    }
}

QString HandleTool::caption() const {
    if (!m_hovered) {
        return {};
    }
    const Gizmo& gizmo = m_gizmos[m_hovered->gizmo];
    if (!m_hovered->handle) {
        return toQt(gizmo.node);
    }
    const Handle& handle = gizmo.handles[*m_hovered->handle];
    const ParameterType* parameter = parameterOf(gizmo, handle.parameter);
    if (handle.role == Role::Point || parameter == nullptr) {
        return tr("%1, %2 m").arg(shortNumber(handle.place.x), shortNumber(handle.place.y));
    }
    const Value& value = shownValue(*m_document.preset().find(gizmo.node), *parameter);
    return tr("%1  %2").arg(translated(parameter->label), summary(*parameter, value));
}

} // namespace seafire
