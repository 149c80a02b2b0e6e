#include "ui/scene/scene_tool.h"

#include "core/preset/validate.h"
#include "core/scene/shown_scene.h"
#include "core/solvers/camera.h"
#include "ui/document/document.h"
#include "ui/scene/body_painter.h"
#include "ui/scene/mesh_picking.h"
#include "ui/theme/theme.h"
#include "ui/viewport/overlay.h"
#include "ui/wording.h"

#include <QPainter>

namespace seafire {
namespace {

using Role = Grip::Role;

const std::optional<Setting>& settingOf(const Body& body, Role role) {
    switch (role) {
    case Role::Turn:
        return body.rotation ? body.rotation : body.direction;
    case Role::Stretch:
    case Role::Grow:
        return body.scale;
    case Role::Face:
        return body.size;
    case Role::Level:
        return body.level;
    default:
        return body.position;
    }
}

QString undoTitle(Role role) {
    switch (role) {
    case Role::Slide:
    case Role::Glide:
        return SceneTool::tr("move %1");
    case Role::Turn:
        return SceneTool::tr("turn %1");
    case Role::Level:
        return SceneTool::tr("fill %1");
    default:
        return SceneTool::tr("resize %1");
    }
}

/// A mesh is picked by its triangles, so it needs no outline until it is selected.
bool isOutlined(const Body& body) {
    return body.active || body.shape != Body::Shape::Mesh;
}

double distanceToOutline(const Body& body, const SceneCamera& camera, QPointF position) {
    double nearest = HUGE_VAL;
    for (const auto& [from, to] : body.outline()) {
        if (const std::optional<QLineF> line = camera.toView(from, to)) {
            nearest = std::min(nearest, distanceToSegment(position, *line));
        }
    }
    return nearest;
}

} // namespace

SceneTool::SceneTool(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] {
        m_drag.reset();
        m_hovered.reset();
        m_meters.clear();
    });
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::outlineChanged}) {
        connect(&document, signal, this, &SceneTool::rebuild);
    }
}

void SceneTool::setMeters(const Meters& meters) {
    if (std::exchange(m_meters, meters) != meters) {
        rebuild();
    }
}

void SceneTool::setShown(bool shown) {
    m_shown = shown;
    rebuild();
    emit changed();
}

void SceneTool::setRoom(QSizeF room) {
    m_room = room;
    rebuild();
}

void SceneTool::rebuild() {
    const Outline& outline = m_document.outline();
    std::vector<Body> bodies;
    if (!m_room.isEmpty() && !outline.buffers.empty()) {
        bodies = bodiesOf(m_document.preset(), m_document.library(), m_document.selection(), m_meters,
                          outline.scene.get());
    }
    std::optional<SceneCamera> camera;
    if (!bodies.empty()) {
        const std::optional<Orbit> orbit = orbitOf(m_document.preset(), m_document.library(), m_meters);
        camera = SceneCamera(orbit ? orbit->camera() : outline.projection, m_room);
    }
    if (bodies != m_bodies || camera != m_camera) {
        m_bodies = std::move(bodies);
        m_camera = camera;
        emit changed();
    }
}

bool SceneTool::anyActive() const {
    return m_shown && std::ranges::any_of(m_bodies, &Body::active);
}

std::optional<SceneTool::Hover> SceneTool::hitAt(QPointF position) const {
    constexpr double outlineReach = 5;
    if (!m_shown || !m_camera) {
        return std::nullopt;
    }
    std::optional<Hover> best;
    // Grips come before outlines.
    std::pair nearest(true, outlineReach);
    for (const Body& body : m_bodies) {
        const std::optional<GripHit> hit = body.active ? gripAt(body, *m_camera, position) : std::nullopt;
        const std::pair rank(!hit, hit                ? hit->distance
                                   : isOutlined(body) ? distanceToOutline(body, *m_camera, position)
                                                      : HUGE_VAL);
        if (rank < nearest) {
            nearest = rank;
            best = {body.node, hit ? std::optional(hit->grip) : std::nullopt};
        }
    }
    return best;
}

void SceneTool::hover(std::optional<QPointF> position) {
    const bool wasInside = std::exchange(m_mouse, position).has_value();
    const bool wasOver = std::exchange(m_hovered, position ? hitAt(*position) : std::nullopt).has_value();
    if (wasOver || m_hovered || (wasInside != position.has_value() && m_camera)) {
        emit changed();
    }
}

std::optional<Qt::CursorShape> SceneTool::cursor() const {
    return m_hovered ? std::optional(m_hovered->grip ? Qt::ArrowCursor : Qt::PointingHandCursor)
                     : std::nullopt;
}

std::optional<std::string> SceneTool::nodeAt(QPointF position) const {
    if (const std::optional<Hover> hit = hitAt(position)) {
        return hit->node;
    }
    const std::shared_ptr<const ShownScene>& scene = m_document.outline().scene;
    if (!m_camera || !scene) {
        return std::nullopt;
    }
    std::optional<std::string> node;
    // What lies behind glass is seen as well as the glass, and is harder to reach.
    std::pair nearest(true, HUGE_VAL);
    for (const MeshPort& mesh : scene->meshes) {
        const std::optional<double> distance =
            mesh.finish.kind == Finish::Kind::Hidden
                ? std::nullopt
                : distanceAlong(m_camera->rayAt(position), posed(mesh, m_meters).inWorld());
        if (const std::pair rank(mesh.finish.kind == Finish::Kind::Glass, distance.value_or(0));
            distance && rank < nearest) {
            nearest = rank;
            node = mesh.node;
        }
    }
    return node;
}

bool SceneTool::beginDrag(QPointF position) {
    const std::optional<Hover> hit = hitAt(position);
    if (!hit || !hit->grip || !m_camera) {
        return false;
    }
    m_drag = Drag{{*std::ranges::find(m_bodies, hit->node, &Body::node), *hit->grip, *m_camera, position},
                  m_document.preset().find(hit->node)->values,
                  Gesture::begin()};
    hover(position);
    return true;
}

void SceneTool::drag(QPointF position, bool snapped) {
    m_mouse = position;
    if (!m_drag) {
        return;
    }
    if (const std::optional<BodyDrag::Values> values = m_drag->edit.valuesAt(position, snapped)) {
        write(*m_drag, *values);
    }
}

void SceneTool::endDrag() {
    m_drag.reset();
}

void SceneTool::cancelDrag() {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt)) {
        write(*drag, {});
    }
}

void SceneTool::write(const Drag& drag, const BodyDrag::Values& changes) {
    const auto change = [&](Preset& preset) {
        if (Node* node = preset.find(drag.edit.body.node)) {
            node->values = changes;
            node->values.insert(drag.written.begin(), drag.written.end());
        }
    };
    m_document.edit(undoTitle(drag.edit.grip.role).arg(toQt(drag.edit.body.node)), change, drag.gesture);
}

void SceneTool::paint(QPainter& painter) const {
    constexpr int faintAlpha = 70;
    if (!m_shown || !m_camera) {
        return;
    }
    const auto colorOf = [this](const Body& body) {
        const Result<const NodeType*> type = findType(m_document.preset(), m_document.library(), body.node);
        return type ? Theme::nodeColor(**type) : Theme::muted;
    };
    const auto hovered = [this](const Body& body) { return m_hovered && m_hovered->node == body.node; };
    for (const Body& body : m_bodies) {
        if (body.active || (m_mouse && isOutlined(body))) {
            QColor color = hovered(body) && !m_hovered->grip ? Theme::text : colorOf(body);
            color.setAlpha(body.active || hovered(body) ? 255 : faintAlpha);
            if (hovered(body) && m_hovered->grip && m_hovered->grip->role == Role::Face) {
                paintFace(painter, *m_camera, body, m_hovered->grip->axis, color);
            }
            paintBody(painter, *m_camera, body, color);
        }
    }
    for (const Body& body : m_bodies) {
        std::vector<Grip> grips = body.active ? gripsOf(body, *m_camera) : std::vector<Grip>();
        // Rings lie at the bottom, and points on top.
        std::ranges::stable_sort(grips, std::greater(), [](const Grip& grip) { return grip.shape.size(); });
        for (const Grip& grip : grips) {
            const bool lit = hovered(body) && m_hovered->grip && m_hovered->grip->sameAs(grip);
            if (lit || !m_drag) {
                paintGrip(painter, grip, colorOf(body), lit);
            }
        }
    }
    if (const QString text = caption(); m_mouse && !text.isEmpty()) {
        drawTag(painter, {{}, m_room}, *m_mouse, text);
    }
}

QString SceneTool::caption() const {
    const auto body = m_hovered ? std::ranges::find(m_bodies, m_hovered->node, &Body::node) : m_bodies.end();
    if (body == m_bodies.end() || !m_hovered) {
        return {};
    }
    const std::string name =
        m_hovered->grip ? settingOf(*body, m_hovered->grip->role).value_or(Setting()).name : "";
    const auto parameter = findParameter(m_document.preset(), m_document.library(), {body->node, name});
    if (!parameter) {
        return toQt(body->node);
    }
    const Value& value = shownValue(*m_document.preset().find(body->node), **parameter);
    return tr("%1  %2").arg(translated((*parameter)->label), summary(**parameter, value));
}

} // namespace seafire
