#include "ui/viewport/stage_viewport.h"

#include "core/preset/validate.h"
#include "ui/document/document.h"

#include <cmath>

namespace seafire {
namespace {

constexpr double degreesPerPixel = 0.3;
constexpr double zoomPerNotch = 0.9;
constexpr double wheelUnitsPerNotch = 120;
/// A wheel has no release, so its gesture ends with a pause this long.
constexpr int wheelPauseMs = 600;
constexpr Qt::MouseButtons orbitButtons = Qt::RightButton | Qt::MiddleButton;

} // namespace

StageViewport::StageViewport(Document& document, Player& player)
    : Viewport(player, "beauty"), m_document(document), m_player(player) {
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

std::optional<glm::vec2> StageViewport::pick(QPointF position) const {
    const Projection& camera = m_document.outline().projection;
    const Projection projection = buffer() == "beauty" ? camera : Projection{camera.extent};
    const glm::vec2 uv(position.x() / width(), 1 - position.y() / height());
    return projection.pick(uv, static_cast<float>(width()) / static_cast<float>(height()));
}

void StageViewport::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        stir(event->position(), true);
    } else {
        m_orbit = Gesture::begin();
    }
    m_lastPosition = event->position();
}

void StageViewport::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void StageViewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF turn =
        (event->position() - std::exchange(m_lastPosition, event->position())) * degreesPerPixel;
    if (event->buttons().testFlag(Qt::LeftButton)) {
        stir(event->position(), true);
    } else if (event->buttons().testAnyFlags(orbitButtons)) {
        moveCamera(
            "yaw", [&](double yaw) { return std::remainder(yaw - turn.x(), 360); }, m_orbit);
        moveCamera(
            "pitch", [&](double pitch) { return pitch + turn.y(); }, m_orbit);
    }
}

void StageViewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        stir(event->position(), false);
    }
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
    const std::optional<glm::vec2> metres = pick(position);
    m_player.setPointer({metres.value_or(glm::vec2()), down && metres.has_value()});
}

const Node* StageViewport::landscape() const {
    if (buffer() != "beauty" || !m_document.outline().projection.perspective) {
        return nullptr;
    }
    // Of several, the one on screen is the one wired to the Display.
    const Preset& preset = m_document.preset();
    for (const Wire& wire : preset.wires) {
        const Node* from = preset.find(wire.from.node);
        const Node* to = preset.find(wire.to.node);
        if (from != nullptr && to != nullptr && from->type == "landscape" && to->type == "display") {
            return from;
        }
    }
    return nullptr;
}

void StageViewport::moveCamera(const std::string& parameter, const std::function<double(double)>& change,
                               Gesture gesture) {
    const Node* node = landscape();
    if (node == nullptr) {
        return;
    }
    const Address address{node->id, parameter};
    const Result<const ParameterType*> type =
        findParameter(m_document.preset(), m_document.library(), address);
    if (!type) {
        return;
    }
    // Rounded, so that the file does not fill with noise.
    const double wanted = std::round(change(std::get<double>(shownValue(*node, **type))) * 1000) / 1000;
    const double value = std::clamp(wanted, (*type)->min, (*type)->max);
    m_document.edit(
        tr("move camera"), [&](Preset& preset) { preset.find(address.node)->values[parameter] = value; },
        gesture);
}

} // namespace seafire
