#include "ui/graph/drags.h"

#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/graph/graph_canvas.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

namespace seafire {
namespace {

class PanDrag : public Drag {
public:
    PanDrag(GraphCanvas& canvas, QPointF start) : m_canvas(canvas), m_start(start) {}

    void move(QPointF point) override { m_canvas.pan((point - m_start) * m_canvas.zoom()); }

private:
    GraphCanvas& m_canvas;
    QPointF m_start;
};

class MoveDrag : public Drag {
public:
    MoveDrag(Document& document, const std::string& node, QPointF start, bool extend)
        : m_document(document), m_start(start), m_afterClick(extend ? document.selection() : Selection()) {
        if (m_afterClick.erase(node) == 0) {
            m_afterClick.insert(node);
        }
        // A press on part of a selection keeps all of it, in case a drag follows.
        if (!document.selection().contains(node)) {
            document.select(m_afterClick);
        }
        for (const std::string& id : document.selection()) {
            m_origins[id] = document.preset().find(id)->position;
        }
    }

    void move(QPointF point) override {
        const QPoint offset = (point - m_start).toPoint();
        const auto shift = [&](Preset& preset) {
            for (Node& node : preset.nodes) {
                if (const auto origin = m_origins.find(node.id); origin != m_origins.end()) {
                    node.position = {origin->second[0] + offset.x(), origin->second[1] + offset.y()};
                }
            }
        };
        m_document.edit(m_origins.size() == 1 ? GraphCanvas::tr("move node") : GraphCanvas::tr("move nodes"),
                        shift, m_gesture);
    }

    void click() override { m_document.select(m_afterClick); }

private:
    Document& m_document;
    QPointF m_start;
    Selection m_afterClick;
    std::map<std::string, std::array<double, 2>> m_origins;
    Gesture m_gesture = Gesture::begin();
};

class BoxDrag : public Drag {
public:
    BoxDrag(GraphCanvas& canvas, QPointF start, bool extend)
        : m_canvas(canvas), m_start(start), m_kept(extend ? canvas.document().selection() : Selection()) {}

    void move(QPointF point) override {
        const QRectF box = QRectF(m_start, point).normalized();
        Selection selection = m_kept;
        for (const Card& card : m_canvas.layout().cards) {
            if (card.bounds.intersects(box)) {
                selection.insert(card.id);
            }
        }
        m_canvas.document().select(selection);
        m_canvas.setPreview({.box = box});
    }

    void click() override { m_canvas.document().select(m_kept); }

private:
    GraphCanvas& m_canvas;
    QPointF m_start;
    Selection m_kept;
};

class WireDrag : public Drag {
public:
    WireDrag(GraphCanvas& canvas, Socket anchor, std::optional<Wire> lifted)
        : m_canvas(canvas), m_document(canvas.document()), m_anchor(std::move(anchor)),
          m_lifted(std::move(lifted)) {}

    void move(QPointF point) override {
        m_target = targetAt(point);
        const QString refusal = m_target ? refusalOf(*m_target) : QString();
        const QPointF end = m_target && refusal.isEmpty() ? m_target->position : point;
        const Curve curve = m_anchor.output ? Curve{m_anchor.position, end} : Curve{end, m_anchor.position};
        m_canvas.setPreview({.loose = Link{{}, curve, refusal.isEmpty() ? m_anchor.color : Theme::danger},
                             .lifted = m_lifted,
                             .remark = m_lifted && !m_target ? GraphCanvas::tr("Release to unwire") : refusal,
                             .refusal = !refusal.isEmpty(),
                             .remarkAt = point});
    }

    void drop() override {
        if (m_target && refusalOf(*m_target).isEmpty() && wireTo(*m_target) != m_lifted) {
            m_document.addWire(wireTo(*m_target), m_lifted);
        } else if (!m_target && m_lifted) {
            m_document.removeWire(*m_lifted);
        }
    }

private:
    [[nodiscard]] Wire wireTo(const Socket& target) const {
        return m_anchor.output ? Wire{m_anchor.address, target.address}
                               : Wire{target.address, m_anchor.address};
    }

    [[nodiscard]] QString refusalOf(const Socket& target) const {
        if (target.output == m_anchor.output) {
            return GraphCanvas::tr("A wire runs from an output to an input");
        }
        const Wire wire = wireTo(target);
        const std::optional<Diagnostic> refusal = refuseWire(m_document.preset(), m_document.library(), wire);
        return refusal && wire != m_lifted ? explain(*refusal) : QString();
    }

    /// The socket under the mouse; or, over a card, its nearest port that would take the wire.
    [[nodiscard]] std::optional<Socket> targetAt(QPointF point) const {
        if (std::optional<Socket> socket = m_canvas.socketAt(point)) {
            return socket->position == m_anchor.position ? std::nullopt : socket;
        }
        const Card* card = m_canvas.layout().cardAt(point);
        if (card == nullptr || card->id == m_anchor.address.node) {
            return std::nullopt;
        }
        const auto rank = [&](const Socket& socket) {
            return std::tuple(!refusalOf(socket).isEmpty(), socket.output == m_anchor.output,
                              socket.color != m_anchor.color, std::abs(socket.position.y() - point.y()));
        };
        std::optional<Socket> best;
        for (const CardRow& row : card->rows) {
            if (row.kind != CardRow::Kind::Value && (!best || rank(card->socket(row)) < rank(*best))) {
                best = card->socket(row);
            }
        }
        return best;
    }

    GraphCanvas& m_canvas;
    Document& m_document;
    Socket m_anchor;
    std::optional<Wire> m_lifted;
    std::optional<Socket> m_target;
};

} // namespace

std::unique_ptr<Drag> panDrag(GraphCanvas& canvas, QPointF start) {
    return std::make_unique<PanDrag>(canvas, start);
}

std::unique_ptr<Drag> moveDrag(GraphCanvas& canvas, const std::string& node, QPointF start, bool extend) {
    return std::make_unique<MoveDrag>(canvas.document(), node, start, extend);
}

std::unique_ptr<Drag> boxDrag(GraphCanvas& canvas, QPointF start, bool extend) {
    return std::make_unique<BoxDrag>(canvas, start, extend);
}

std::unique_ptr<Drag> wireDrag(GraphCanvas& canvas, const Socket& socket) {
    const std::vector<Link>& links = canvas.layout().links;
    const auto newest = std::find_if(links.rbegin(), links.rend(),
                                     [&](const Link& link) { return link.wire.to == socket.address; });
    if (socket.output || newest == links.rend()) {
        return std::make_unique<WireDrag>(canvas, socket, std::nullopt);
    }
    const Socket source{newest->wire.from, true, newest->curve.from, newest->color};
    return std::make_unique<WireDrag>(canvas, source, newest->wire);
}

} // namespace seafire
