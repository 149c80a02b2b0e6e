#include "ui/viewport/stage_viewport.h"

#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/scene/shown_scene.h"
#include "ui/document/document.h"
#include "ui/scene/camera_edits.h"
#include "ui/theme/theme.h"
#include "ui/viewport/overlay.h"

#include <QApplication>

#include <cmath>

namespace seafire {
namespace {

constexpr double degreesPerPixel = 0.3;
constexpr double zoomPerNotch = 0.9;
constexpr double wheelUnitsPerNotch = 120;
/// A wheel has no release, so its gesture ends with a pause this long.
constexpr int wheelPauseMs = 600;
constexpr Qt::MouseButtons orbitButtons = Qt::RightButton | Qt::MiddleButton;

bool isClick(QPointF press, QPointF release) {
    return QLineF(press, release).length() < QApplication::startDragDistance() / 2.0;
}

} // namespace

StageViewport::StageViewport(Document& document, Player& player)
    : Viewport(player, "beauty", "stage_view.qml"), m_document(document), m_player(player),
      m_handles(document), m_brush(document), m_scene(document) {
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&player, &Player::metered, &m_handles, &HandleTool::setMeters);
    connect(&m_handles, &HandleTool::changed, this, &StageViewport::dress);
    connect(&player, &Player::metered, &m_scene, &SceneTool::setMeters);
    connect(&m_scene, &SceneTool::changed, this, &StageViewport::dress);
    connect(this, &Viewport::bufferChanged, this, &StageViewport::fitScene);
    connect(&m_brush, &BrushTool::changed, this, &StageViewport::dress);
    connect(&document, &Document::outlineChanged, this, &StageViewport::dress);
    connect(this, &Viewport::bufferChanged, this, &StageViewport::dress);
    connect(this, &QQuickWidget::statusChanged, this, &StageViewport::dress);
    dress();
}

StageViewport::~StageViewport() {
    // The scene outlives the tools that paint on it.
    if (rootObject() != nullptr) {
        rootObject()->findChild<OverlayItem*>()->setPainting({});
    }
}

Viewfinder StageViewport::finder() const {
    Viewfinder ground = groundFinder();
    const ShownScene* scene = m_document.outline().scene.get();
    const auto isDetector = [this](const std::string& id) {
        return m_document.preset().find(id)->type.starts_with("detector/");
    };
    // With no domain, detectors move over the ground, and all else that is flat acts on a box's liquid.
    if (ground.projection.perspective && ground.projection.extent.x == 0 && scene != nullptr &&
        std::ranges::none_of(m_document.selection(), isDetector)) {
        for (const Body& body : m_scene.bodies()) {
            if (const auto box = scene->boxes.find(body.node); box != scene->boxes.end()) {
                return {overBox(ground.projection, box->second,
                                static_cast<float>(body.surface.value_or(body.middle.y))),
                        size()};
            }
        }
    }
    return ground;
}

void StageViewport::fitScene() {
    m_scene.setRoom(buffer() == "beauty" ? size() : QSize());
}

Viewfinder StageViewport::groundFinder() const {
    const Projection& camera = m_document.outline().projection;
    return {buffer() == "beauty" ? camera : Projection{camera.extent}, size()};
}

void StageViewport::setWipe(const std::optional<QString>& name) {
    m_wipe = name;
    showCompared(name.has_value());
    dress();
}

void StageViewport::setSwapped(bool swapped) {
    m_swapped = swapped;
    dress();
}

void StageViewport::dress() {
    QQuickItem* root = rootObject();
    if (root == nullptr) {
        return;
    }
    root->setProperty("comparing", m_wipe.has_value());
    root->setProperty("swapped", m_swapped);
    root->setProperty("divider", divider());
    root->setProperty("captionA", tr("A  ·  editing"));
    root->setProperty("captionB", tr("B  ·  %1").arg(m_wipe.value_or(QString())));

    std::function<void(QPainter&)> painting;
    if (m_brush.armed() || m_handles.paints() || m_scene.paints()) {
        painting = [this](QPainter& painter) { paintOverlay(painter); };
    }
    root->findChild<OverlayItem*>()->setPainting(std::move(painting));
}

void StageViewport::paintOverlay(QPainter& painter) const {
    const Viewfinder finder = this->finder();
    if (m_brush.armed()) {
        m_brush.paint(painter, finder);
    }
    // An open sea does not show where the effect ends.
    if (finder.projection.perspective && (m_brush.armed() || m_handles.anyActive())) {
        constexpr int edgeAlpha = 70;
        QColor color = Theme::muted;
        color.setAlpha(edgeAlpha);
        const glm::dvec2 half = glm::dvec2(finder.projection.extent) / 2.0;
        drawOutline(painter, finder, rectangleAround(half, half, 0), color, Qt::DashLine);
    }
    m_handles.paint(painter, finder);
    m_scene.paint(painter);
}

bool StageViewport::event(QEvent* event) {
    if (event->type() == QEvent::Leave && m_grab == Grab::None) {
        hover({});
    } else if (event->type() == QEvent::Resize) {
        fitScene();
        dress();
    } else if (event->type() == QEvent::ShortcutOverride && m_grab != Grab::None &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return Viewport::event(event);
}

void StageViewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        event->ignore();
    } else if (m_grab == Grab::None) {
        m_document.select({});
    } else {
        m_handles.cancelDrag();
        m_scene.cancelDrag();
        m_brush.cancel();
    }
}

bool StageViewport::overDivider(QPointF position) const {
    constexpr double reach = 5;
    return m_wipe && std::abs(position.x() - divider()) <= reach;
}

void StageViewport::hover(std::optional<QPointF> position) {
    m_handles.hover(finder(), m_brush.armed() ? std::nullopt : position);
    m_brush.hover(position);
    m_scene.hover(m_brush.armed() ? std::nullopt : position);
    const Qt::CursorShape shape = m_scene.cursor().value_or(m_handles.cursor());
    setCursor(position && overDivider(*position) && shape != Qt::ArrowCursor ? Qt::SplitHCursor : shape);
}

StageViewport::Grab StageViewport::grabAt(const QMouseEvent& event) {
    const QPointF position = event.position();
    if (m_scene.beginDrag(position)) {
        return Grab::Grip;
    }
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    const std::optional<HandleTool::Hit> hit = m_handles.hitAt(finder(), position);
    const bool onHandle = hit && hit->handle;
    if (!onHandle && overDivider(position)) {
        return Grab::Divider;
    }
    if (!onHandle && m_brush.armed()) {
        m_brush.begin(finder(), position, control);
        return Grab::Brush;
    }
    if ((control || event.type() == QEvent::MouseButtonDblClick) &&
        m_handles.togglePoint(finder(), position)) {
        return Grab::None;
    }
    if (m_handles.beginDrag(finder(), position)) {
        return Grab::Handle;
    }
    if (hit) {
        return Grab::Outline;
    }
    stir(position, true);
    return Grab::Stir;
}

void StageViewport::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_handles.endDrag();
        m_scene.endDrag();
        m_pressPosition = event->position();
        m_grab = grabAt(*event);
    } else {
        m_orbit = Gesture::begin();
    }
    m_lastPosition = event->position();
}

void StageViewport::mouseDoubleClickEvent(QMouseEvent* event) {
    // With Ctrl held, the press before it has already added or removed a point.
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        mousePressEvent(event);
    }
}

void StageViewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastPosition, event->position());
    const QPointF turn = moved * degreesPerPixel;
    if (event->buttons().testFlag(Qt::LeftButton)) {
        dragTo(*event);
    } else if (event->buttons().testAnyFlags(orbitButtons) &&
               event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(moved);
    } else if (event->buttons().testAnyFlags(orbitButtons)) {
        moveCamera(
            "yaw", [&](double yaw) { return std::remainder(yaw - turn.x(), 360); }, m_orbit);
        moveCamera(
            "pitch", [&](double pitch) { return pitch + turn.y(); }, m_orbit);
    } else {
        hover(event->position());
    }
}

void StageViewport::dragTo(const QMouseEvent& event) {
    const QPointF position = event.position();
    switch (m_grab) {
    case Grab::Divider:
        m_split = std::clamp(position.x() / width(), 0.0, 1.0);
        dress();
        break;
    case Grab::Handle:
        m_handles.drag(finder(), position, event.modifiers().testFlag(Qt::ShiftModifier));
        break;
    case Grab::Grip:
        m_scene.drag(position, event.modifiers().testFlag(Qt::ShiftModifier));
        break;
    case Grab::Brush:
        m_brush.drag(finder(), position);
        break;
    case Grab::Outline:
        if (!isClick(m_pressPosition, position)) {
            m_grab = Grab::Stir;
            stir(m_pressPosition, true);
            stir(position, true);
        }
        break;
    case Grab::Stir:
        stir(position, true);
        break;
    case Grab::None:
        break;
    }
}

void StageViewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const Grab grab = std::exchange(m_grab, Grab::None);
    m_handles.endDrag();
    m_scene.endDrag();
    m_brush.end(finder(), event->position());
    const bool adds = event->modifiers().testFlag(Qt::ShiftModifier);
    if (grab == Grab::Stir) {
        stir(event->position(), false);
        if (isClick(m_pressPosition, event->position())) {
            if (const std::optional<std::string> node = m_scene.nodeAt(m_pressPosition)) {
                select(*node, adds);
            } else if (m_scene.anyActive() && !adds) {
                m_document.select({});
            }
        }
    } else if (const auto hit = m_handles.hitAt(finder(), m_pressPosition); hit && grab == Grab::Outline) {
        select(m_handles.gizmos()[hit->gizmo].node, adds);
    }
    hover(rect().contains(event->position().toPoint()) ? std::optional(event->position()) : std::nullopt);
}

void StageViewport::wheelEvent(QWheelEvent* event) {
    if (m_zoomEnd.hasExpired()) {
        m_zoom = Gesture::begin();
    }
    m_zoomEnd.setRemainingTime(wheelPauseMs);
    const double factor = std::pow(zoomPerNotch, event->angleDelta().y() / wheelUnitsPerNotch);
    moveCamera(
        "distance", [&](double distance) { return distance * factor; }, m_zoom);
}

void StageViewport::stir(QPointF position, bool down) {
    hover({});
    const std::optional<glm::dvec2> metres = groundFinder().toDomain(position);
    m_player.setPointer({metres.value_or(glm::dvec2()), down && metres && m_document.outline().stirrable});
}

void StageViewport::select(const std::string& node, bool adds) {
    Selection selection = adds ? m_document.selection() : Selection();
    selection.insert(node);
    m_document.select(std::move(selection));
}

void StageViewport::pan(QPointF pixels) {
    if (canOrbit()) {
        m_document.edit(
            tr("move camera"),
            [&](Preset& preset) {
                panCamera(preset, m_document.library(),
                          glm::dvec2(pixels.x(), -pixels.y()) / static_cast<double>(height()));
            },
            m_orbit);
    }
}

void StageViewport::frame() {
    std::vector<glm::dvec3> places;
    for (const Body& body : m_scene.bodies()) {
        for (int corner = 0; corner < 8 && (body.active || !m_scene.anyActive()); ++corner) {
            places.push_back(body.corner(corner));
        }
    }
    if (const glm::dvec2 half = m_document.outline().projection.extent / 2.0F;
        half.x > 0 && !m_scene.anyActive()) {
        places.insert(places.end(), {{half.x, 0, half.y}, {-half.x, 0, -half.y}});
    }
    if (canOrbit()) {
        m_document.edit(tr("move camera"), [&](Preset& preset) {
            frameCamera(preset, m_document.library(), places, groundFinder().aspect());
        });
    }
}

const Node* StageViewport::cameraNode() const {
    if (buffer() != "beauty" || !m_document.outline().projection.perspective) {
        return nullptr;
    }
    return viewOf(m_document.preset(), m_document.library());
}

void StageViewport::moveCamera(const std::string& parameter, const std::function<double(double)>& change,
                               Gesture gesture) {
    const Node* node = cameraNode();
    if (node == nullptr) {
        return;
    }
    const Address address{node->id, parameter};
    const Result<const ParameterType*> type =
        findParameter(m_document.preset(), m_document.library(), address);
    if (!type) {
        return;
    }
    // Rounded, so that the file does not fill with noise. Over a table, a touchpad zooms by under a
    // millimetre.
    const double exact = change(std::get<double>(shownValue(*node, **type)));
    const double steps = std::abs(exact) < 1 ? 1e5 : 1e3;
    const double wanted = std::round(exact * steps) / steps;
    const double value = std::clamp(wanted, (*type)->min, (*type)->max);
    m_document.edit(
        tr("move camera"), [&](Preset& preset) { preset.find(address.node)->values[parameter] = value; },
        gesture);
}

} // namespace seafire
