#include "ui/graph/graph_canvas.h"

#include "ui/document/document.h"
#include "ui/graph/drags.h"
#include "ui/graph/edits.h"
#include "ui/wording.h"

#include <cmath>

namespace seafire {
namespace {

constexpr double zoomPerWheelUnit = 1.0015;
/// The left one keeps the graph clear of the panel's buttons, and the top one leaves room for costs.
constexpr QMarginsF fitMargins(42, 18, 12, 8);
constexpr double socketReachPixels = 9;
constexpr double wireReachPixels = 5;
constexpr double rimReachPixels = 5;
constexpr double dragThresholdPixels = 4;
constexpr int remarkMs = 3500;
constexpr int edgePanMs = 16;
/// Longer than between the moves of a drag, which bring rows themselves.
constexpr int rowsMs = 30;
constexpr int editPauseMs = 150;

/// Whether only values and places can differ.
bool sameGraph(const Preset& a, const Preset& b) {
    const auto sameNode = [](const Node& x, const Node& y) {
        return x.id == y.id && x.type == y.type && x.bypassed == y.bypassed;
    };
    return a.wires == b.wires && std::ranges::equal(a.nodes, b.nodes, sameNode);
}

/// How far a box must move to lie in a room. If it cannot, its top left corner counts.
QPointF shiftInto(const QRectF& box, const QRectF& room) {
    return {std::max(room.left() - box.left(), std::min(0.0, room.right() - box.right())),
            std::max(room.top() - box.top(), std::min(0.0, room.bottom() - box.bottom()))};
}

} // namespace

GraphCanvas::GraphCanvas(QQuickItem* parent)
    : QQuickItem(parent), m_camera([this] {
          redrawSoon();
          emit viewChanged();
          emit previewChanged();
      }) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    m_remarkTimer.setSingleShot(true);
    m_remarkTimer.callOnTimeout(this, [this] { setPreview({}); });
    m_lateRedraw.callOnTimeout(this, &GraphCanvas::redrawSoon);
    m_edgeTimer.callOnTimeout(this, &GraphCanvas::panAtEdge);
}

GraphCanvas::~GraphCanvas() = default;

void GraphCanvas::attach(Document& document) {
    m_document = &document;
    const auto startAfresh = [this] {
        endDrag();
        setPreview({});
        m_scene->clearReadouts();
        relayOut();
        select({m_document->selection()});
        m_camera.jump(lensFitting(m_layout.bounds()));
        m_fitted = true;
    };
    connect(&document, &Document::replaced, this, startAfresh);
    connect(&document, &Document::changed, this, &GraphCanvas::followDocument);
    connect(&document, &Document::libraryChanged, this, &GraphCanvas::relayOut);
    connect(&document, &Document::outlineChanged, this, [this] {
        const Outline& outline = m_document->outline();
        if (problemsAndFault(outline) != m_problems || outline.warnings != m_warnings) {
            relayOut();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this] { select({m_document->selection()}); });
    startAfresh();
}

void GraphCanvas::followDocument() {
    const Preset& preset = m_document->preset();
    // Frames are known by their index, which may now mean another.
    if (preset.frames.size() != m_laidOut.frames.size()) {
        m_selected.frames.clear();
    }
    const bool rewired = !sameGraph(preset, m_laidOut);
    if (!rewired && std::ranges::equal(preset.nodes, m_laidOut.nodes, {}, &Node::values, &Node::values)) {
        m_laidOut = preset;
        m_layout.place(preset);
        redrawSoon();
    } else if (!rewired && m_valuesWait) {
        layOut();
        m_lateRedraw.start(editPauseMs);
    } else {
        relayOut();
    }
    if (m_selectedWire && m_layout.link(*m_selectedWire) == nullptr) {
        m_selectedWire.reset();
    }
    emit selectedChanged();
}

void GraphCanvas::layOut() {
    m_laidOut = m_document->preset();
    m_problems = problemsAndFault(m_document->outline());
    m_warnings = m_document->outline().warnings;
    m_layout = GraphLayout::of(m_laidOut, m_document->library(), m_problems, m_warnings);
    m_scene->outdateRows();
}

void GraphCanvas::relayOut() {
    layOut();
    redrawSoon();
}

/// Not by polish(): items that change while a QQuickWidget polishes make it draw the frame twice.
void GraphCanvas::redrawSoon() {
    const auto redraw = [this] {
        m_redrawDue = false;
        if (m_scene->show({m_layout, m_selected, m_selectedWire, m_preview, m_camera.lens(), boundingRect(),
                           m_wantsMinimap, m_drag != nullptr})) {
            m_lateRedraw.stop();
        } else {
            m_lateRedraw.start(rowsMs);
        }
    };
    if (!std::exchange(m_redrawDue, true)) {
        QMetaObject::invokeMethod(this, redraw, Qt::QueuedConnection);
    }
}

void GraphCanvas::pan(QPointF pixels) {
    m_fitted = false;
    m_camera.jump({zoom(), origin() + pixels});
}

void GraphCanvas::zoomBy(double factor, QPointF position) {
    m_fitted = false;
    m_camera.zoomBy(factor, position);
}

Lens GraphCanvas::lensFitting(const QRectF& box) const {
    return Lens::fitting(box, boundingRect() - fitMargins, Camera::leastZoom);
}

void GraphCanvas::fitAll() {
    m_fitted = true;
    m_camera.glide(lensFitting(m_layout.bounds()));
}

void GraphCanvas::fitSelection() {
    m_fitted = m_selected.empty();
    m_camera.glide(lensFitting(m_fitted ? m_layout.bounds() : m_layout.bounds(m_selected)));
}

void GraphCanvas::reveal(const QRectF& box) {
    const Lens goal = m_camera.goal();
    const QPointF shift = shiftInto(goal.toPositions(box), boundingRect() - fitMargins);
    if (shift.manhattanLength() > 1) {
        m_fitted = false;
        m_camera.glide({goal.zoom, goal.origin + shift});
    }
}

void GraphCanvas::showMinimap(bool shown) {
    m_wantsMinimap = shown;
    redrawSoon();
}

void GraphCanvas::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (m_document != nullptr) {
        m_camera.jump(m_fitted ? lensFitting(m_layout.bounds()) : m_camera.goal());
    }
}

void GraphCanvas::select(Part part, std::optional<Wire> wire) {
    m_document->select(part.nodes);
    m_selected = {m_document->selection(), std::move(part.frames)};
    m_selectedWire = std::move(wire);
    redrawSoon();
    emit selectedChanged();
}

bool GraphCanvas::selectAt(QPointF position) {
    const Hit hit = hitAt(position);
    if (hit.card != nullptr || hit.socket) {
        const std::string id = hit.socket ? hit.socket->address.node : hit.card->id;
        select(m_selected.nodes.contains(id) ? m_selected : Part{{id}});
    } else if (hit.frame != nullptr) {
        select(m_selected.frames.contains(hit.frame->index) ? m_selected : Part{{}, {hit.frame->index}});
    } else if (hit.link != nullptr) {
        select({}, hit.link->wire);
    } else {
        return false;
    }
    return true;
}

std::optional<Socket> GraphCanvas::socketAt(QPointF point) const {
    // Far out, a fixed reach in pixels would leave nothing of a card to move it by.
    const double reach = std::clamp(socketReachPixels / zoom(), socketReachPixels, metrics::rowHeight);
    return zoom() < Scene::detailZoom ? std::nullopt : m_layout.socketAt(point, reach);
}

GraphCanvas::Hit GraphCanvas::hitAt(QPointF position) const {
    const QPointF point = toPoint(position);
    if (m_scene->minimap().contains(position)) {
        return {.minimap = true};
    }
    if (std::optional<Socket> socket = socketAt(point)) {
        return {.socket = std::move(socket)};
    }
    if (const Card* card = m_layout.cardAt(point)) {
        return {.card = card};
    }
    if (const Link* link = m_layout.linkAt(point, wireReachPixels / zoom())) {
        return {.link = link};
    }
    const auto [frame, rim] = m_layout.frameRimAt(point, rimReachPixels / zoom());
    return {.frame = frame != nullptr ? frame : m_layout.frameHeadAt(point), .rim = rim};
}

QString GraphCanvas::helpAt(QPointF position) const {
    const Hit hit = hitAt(position);
    const CardRow* row = hit.card != nullptr ? m_layout.rowAt(toPoint(position)) : nullptr;
    if (hit.socket) {
        row = m_layout.card(hit.socket->address.node)->row(hit.socket->address.member, hit.socket->output);
    }
    if (row != nullptr) {
        return plainTip(row->help, row->label);
    }
    if (hit.card != nullptr) {
        const Readout* readout = m_scene->readout(hit.card->id);
        const QString help = hit.card->help + "\n" + (readout != nullptr ? readout->costHelp : QString());
        return plainTip(hit.card->message().isEmpty() ? help.trimmed() : hit.card->message(),
                        hit.card->title);
    }
    if (hit.link != nullptr) {
        return plainTip(toQt(hit.link->wire.from.text() + " → " + hit.link->wire.to.text()));
    }
    const bool commented = hit.frame != nullptr && !hit.frame->comment.isEmpty();
    return commented ? plainTip(hit.frame->comment, hit.frame->title) : QString();
}

Qt::CursorShape GraphCanvas::cursorAt(QPointF position) const {
    const Hit hit = hitAt(position);
    const bool across = hit.rim.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool upright = hit.rim.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && upright) {
        const bool falling = hit.rim.testFlag(Qt::LeftEdge) == hit.rim.testFlag(Qt::TopEdge);
        return falling ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    if (across || upright) {
        return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return hit.socket ? Qt::CrossCursor : Qt::ArrowCursor;
}

void GraphCanvas::setPreview(Preview preview) {
    const Preview before = std::exchange(m_preview, std::move(preview));
    m_remarkTimer.stop();
    redrawSoon();
    emit previewChanged();
    if (before.sought != m_preview.sought) {
        emit soughtChanged();
    }
}

void GraphCanvas::refuse(const QString& reason, QPointF point) {
    setPreview({.remark = reason, .refusal = true, .remarkAt = point});
    m_remarkTimer.start(remarkMs);
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_drag) {
        return;
    }
    m_camera.jump(m_camera.lens());
    setPreview({});
    const bool pans = event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier);
    const bool extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    m_drag = pans ? panDrag(*this, toPoint(event->position())) : beginLeftDrag(event->position(), extends);
    m_pressedAt = event->position();
    m_dragged = false;
}

std::unique_ptr<Drag> GraphCanvas::beginLeftDrag(QPointF position, bool extend) {
    const QPointF point = toPoint(position);
    const Hit hit = hitAt(position);
    if (hit.minimap) {
        return minimapDrag(*this, point);
    }
    if (hit.socket) {
        return wireDrag(*this, *hit.socket);
    }
    if (hit.card != nullptr) {
        return moveDrag(*this, {{hit.card->id}}, point, extend);
    }
    if (hit.frame != nullptr) {
        return hit.rim != Qt::Edges() ? resizeDrag(*this, *hit.frame, hit.rim, point)
                                      : moveDrag(*this, {{}, {hit.frame->index}}, point, extend);
    }
    return selectAt(position) ? nullptr : boxDrag(*this, point, extend);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_mouse = event->position();
    m_dragged = m_dragged || (m_mouse - m_pressedAt).manhattanLength() >= dragThresholdPixels;
    if (!m_drag || !m_dragged) {
        return;
    }
    m_fitted = false;
    m_drag->move(toPoint(m_mouse));
    if (m_drag->pansAtEdge() && !m_edgeTimer.isActive()) {
        m_edgeTimer.start(edgePanMs);
    }
}

void GraphCanvas::panAtEdge() {
    constexpr QMarginsF edge(4, 4, 4, 4);
    constexpr double mostPixels = 14;
    const QPointF beyond = shiftInto({m_mouse, QSizeF(0, 0)}, boundingRect() - edge);
    if (!beyond.isNull()) {
        pan({std::clamp(beyond.x() / 2, -mostPixels, mostPixels),
             std::clamp(beyond.y() / 2, -mostPixels, mostPixels)});
        m_drag->move(toPoint(m_mouse));
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->buttons() != Qt::NoButton) {
        return;
    }
    const std::unique_ptr<Drag> drag = std::move(m_drag);
    endDrag();
    if (m_dragged) {
        drag->drop();
    } else if (event->button() == Qt::RightButton) {
        emit menuRequested(event->position());
    } else {
        drag->click();
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = toPoint(event->position());
    const Hit hit = hitAt(event->position());
    const CardRow* row = m_layout.rowAt(point);
    const bool onValue = row != nullptr && row->kind == CardRow::Kind::Value;
    if (event->button() != Qt::LeftButton || hit.minimap || hit.socket || (hit.card != nullptr && !onValue)) {
        return;
    }
    endDrag();
    if (hit.card != nullptr) {
        emit editorRequested({hit.card->id, row->name}, event->position());
    } else if (hit.link != nullptr) {
        addNodeOnWire(*this, "reroute", Wire(hit.link->wire), point);
    } else if (hit.frame != nullptr) {
        emit frameEditorRequested(hit.frame->index);
    } else {
        emit menuRequested(event->position());
    }
}

void GraphCanvas::mouseUngrabEvent() {
    if (m_drag) {
        endDrag();
    }
}

bool GraphCanvas::cancelDrag() {
    if (!m_drag) {
        return false;
    }
    m_drag->cancel();
    endDrag();
    return true;
}

void GraphCanvas::endDrag() {
    m_drag.reset();
    m_edgeTimer.stop();
    setPreview({});
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() != 0) {
        zoomBy(std::pow(zoomPerWheelUnit, event->angleDelta().y()), event->position());
    } else {
        pan({event->angleDelta().x() / 2.0, 0});
    }
}

} // namespace seafire
