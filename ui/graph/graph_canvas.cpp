#include "ui/graph/graph_canvas.h"

#include "ui/document/document.h"
#include "ui/graph/drags.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <cmath>

namespace seafire {
namespace {

constexpr double leastZoom = 0.1;
constexpr double mostZoom = 2.5;
constexpr double zoomPerWheelUnit = 1.0012;
/// The left one keeps the graph clear of the panel's buttons.
constexpr QMarginsF frameMargins(42, 8, 14, 8);
constexpr double socketReachPixels = 9;
constexpr double wireReachPixels = 5;
constexpr double dragThresholdPixels = 4;
constexpr int remarkMs = 3500;

/// The required properties of node_card.qml and card_row.qml, in the order of showCards()'s records.
const QByteArrayList cardFields = {"name", "title", "accent", "bounds", "selected", "problem", "rows"};
const QByteArrayList rowFields = {"label", "input", "output", "accent", "wired", "many", "value", "swatch"};

} // namespace

GraphCanvas::GraphCanvas(QQuickItem* parent)
    : QQuickItem(parent), m_cards(new RecordModel(cardFields, this)) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    m_remarkTimer.setSingleShot(true);
    m_remarkTimer.callOnTimeout(this, [this] { setPreview({}); });
}

GraphCanvas::~GraphCanvas() = default;

void GraphCanvas::attach(Document& document) {
    m_document = &document;
    connect(&document, &Document::replaced, this, [this] {
        m_drag.reset();
        m_selectedWire.reset();
        setPreview({});
        relayOut();
        frameAll();
    });
    connect(&document, &Document::changed, this, &GraphCanvas::relayOut);
    connect(&document, &Document::outlineChanged, this, &GraphCanvas::relayOut);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_selectedWire.reset();
        showCards();
        showWires();
    });
    relayOut();
    frameAll();
}

void GraphCanvas::pan(QPointF pixels) {
    setView(m_zoom, m_origin + pixels);
}

void GraphCanvas::frameAll() {
    const QRectF graph = m_layout.bounds();
    const QRectF room = boundingRect() - frameMargins;
    const double fit =
        graph.isEmpty() ? 1 : std::min(room.width() / graph.width(), room.height() / graph.height());
    const double zoom = std::clamp(fit, leastZoom, 1.0);
    setView(zoom, (room.center() - graph.center() * zoom).toPoint());
    m_framed = true;
}

void GraphCanvas::setView(double zoom, QPointF origin) {
    if (std::exchange(m_zoom, zoom) != zoom) {
        showWires();
    }
    m_origin = origin;
    m_framed = false;
    emit viewChanged();
}

std::optional<Socket> GraphCanvas::socketAt(QPointF point) const {
    // Far out, a fixed reach in pixels would leave nothing of a card to move it by.
    return m_layout.socketAt(point,
                             std::clamp(socketReachPixels / m_zoom, socketReachPixels, metrics::rowHeight));
}

QString GraphCanvas::helpAt(QPointF position) const {
    const QPointF point = toPoint(position);
    if (const CardRow* row = m_layout.rowAt(point)) {
        return plainTip(row->help, row->label);
    }
    const Card* card = m_layout.cardAt(point);
    return card != nullptr ? plainTip(card->problem.isEmpty() ? card->help : card->problem, card->title)
                           : QString();
}

bool GraphCanvas::selectAt(QPointF position) {
    m_selectedWire.reset();
    if (const Card* card = m_layout.cardAt(toPoint(position))) {
        m_document->select(m_document->selection().contains(card->id) ? m_document->selection()
                                                                      : Selection{card->id});
        return true;
    }
    if (const Link* link = m_layout.linkAt(toPoint(position), wireReachPixels / m_zoom)) {
        m_document->select({});
        m_selectedWire = link->wire;
    }
    showWires();
    return m_selectedWire.has_value();
}

void GraphCanvas::deleteSelection() {
    if (const std::optional<Wire> wire = std::exchange(m_selectedWire, std::nullopt)) {
        m_document->removeWire(*wire);
    } else {
        m_document->removeNodes(m_document->selection());
    }
}

void GraphCanvas::setPreview(Preview preview) {
    m_preview = std::move(preview);
    m_remarkTimer.stop();
    showWires();
    emit previewChanged();
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_drag) {
        return;
    }
    const bool pans = event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier);
    const bool extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    m_drag = pans ? panDrag(*this, toPoint(event->position())) : beginLeftDrag(event->position(), extends);
    m_pressedAt = event->position();
    m_dragged = false;
    setPreview({});
}

std::unique_ptr<Drag> GraphCanvas::beginLeftDrag(QPointF position, bool extend) {
    const QPointF point = toPoint(position);
    m_selectedWire.reset();
    if (const std::optional<Socket> socket = socketAt(point)) {
        return wireDrag(*this, *socket);
    }
    if (const Card* card = m_layout.cardAt(point)) {
        return moveDrag(*this, card->id, point, extend);
    }
    return selectAt(position) ? nullptr : boxDrag(*this, point, extend);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_dragged = m_dragged || (event->position() - m_pressedAt).manhattanLength() >= dragThresholdPixels;
    if (m_drag && m_dragged) {
        m_framed = false;
        m_drag->move(toPoint(event->position()));
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->buttons() != Qt::NoButton) {
        return;
    }
    if (m_dragged) {
        m_drag->drop();
    } else {
        m_drag->click();
    }
    endDrag();
    if (!m_dragged && event->button() == Qt::RightButton) {
        emit menuRequested(event->position());
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = toPoint(event->position());
    if (event->button() != Qt::LeftButton || socketAt(point)) {
        return;
    }
    const Card* card = m_layout.cardAt(point);
    const CardRow* row = m_layout.rowAt(point);
    if (card == nullptr) {
        endDrag();
        emit menuRequested(event->position());
    } else if (row != nullptr && row->kind == CardRow::Kind::Value) {
        endDrag();
        emit editorRequested({card->id, row->name}, event->position());
    }
}

void GraphCanvas::mouseUngrabEvent() {
    if (m_drag) {
        endDrag();
    }
}

void GraphCanvas::endDrag() {
    m_drag.reset();
    setPreview(m_preview.refusal
                   ? Preview{.remark = m_preview.remark, .refusal = true, .remarkAt = m_preview.remarkAt}
                   : Preview());
    m_remarkTimer.start(remarkMs);
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    const double zoom =
        std::clamp(m_zoom * std::pow(zoomPerWheelUnit, event->angleDelta().y()), leastZoom, mostZoom);
    setView(zoom, event->position() - toPoint(event->position()) * zoom);
}

void GraphCanvas::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (m_framed && m_document != nullptr) {
        frameAll();
    }
    emit viewChanged();
}

void GraphCanvas::relayOut() {
    m_layout = GraphLayout::of(m_document->preset(), m_document->library(), m_document->outline().problems);
    showCards();
    showWires();
}

void GraphCanvas::showCards() {
    std::map<std::string, RecordModel*> leftOver = std::exchange(m_rows, {});
    QList<RecordModel::Record> cards;
    for (const Card& card : m_layout.cards) {
        QList<RecordModel::Record> rows;
        for (const CardRow& row : card.rows) {
            rows.append({row.label, row.kind == CardRow::Kind::Input, row.kind == CardRow::Kind::Output,
                         row.color, row.wired, row.many, row.value, QVariant(row.swatch)});
        }
        const auto kept = leftOver.extract(card.id);
        RecordModel* model = m_rows[card.id] = kept ? kept.mapped() : new RecordModel(rowFields, this);
        model->assign(rows);
        cards.append({toQt(card.id), card.title, card.color, card.bounds,
                      m_document->selection().contains(card.id), card.problem,
                      QVariant::fromValue<QAbstractListModel*>(model)});
    }
    m_cards->assign(cards);
    for (const auto& [id, model] : leftOver) {
        model->deleteLater();
    }
}

void GraphCanvas::showWires() {
    const double width = std::max(2.0, 1.4 / m_zoom);
    const Selection& selection = m_document->selection();
    std::vector<WireLayer::Stroke> strokes;
    for (const Link& link : m_layout.links) {
        const bool near = selection.contains(link.wire.from.node) || selection.contains(link.wire.to.node);
        if (link.wire == m_selectedWire) {
            strokes.push_back({link.curve, Theme::text, width * 1.75});
        } else if (link.wire != m_preview.lifted) {
            strokes.push_back(
                {link.curve, near ? link.color : link.color.darker(130), near ? width * 1.4 : width});
        }
    }
    m_wireLayer->setStrokes(std::move(strokes), m_zoom);

    std::vector<WireLayer::Stroke> loose;
    if (m_preview.loose) {
        loose.push_back({m_preview.loose->curve, m_preview.loose->color, width * 1.4});
    }
    m_looseLayer->setStrokes(std::move(loose), m_zoom);
}

} // namespace seafire
