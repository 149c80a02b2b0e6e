#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "ui/document/document.h"
#include "ui/graph/drags.h"
#include "ui/graph/graph_canvas.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

namespace seafire {
namespace {

class WireDrag : public Drag {
public:
    WireDrag(GraphCanvas& canvas, Socket anchor, std::optional<Wire> lifted)
        : m_canvas(canvas), m_document(canvas.document()), m_anchor(std::move(anchor)),
          m_lifted(std::move(lifted)), m_without(m_document.preset()) {
        std::erase(m_without.wires, m_lifted);
        m_type = carriedType(m_without, m_document.library(), m_anchor);
    }

    void move(QPointF point) override {
        m_point = point;
        m_aim = aimAt(point);
        m_canvas.setPreview({.loose = loose(),
                             .lifted = m_lifted,
                             .sought = m_type == anyType ? QString() : toQt(m_type),
                             .remark = m_aim.remark,
                             .refusal = m_aim.outcome == Outcome::Refuse,
                             .remarkAt = point});
    }

    void drop() override {
        switch (m_aim.outcome) {
        case Outcome::Wire:
            if (const Wire wire = m_anchor.wireTo(m_aim.port); wire != m_lifted) {
                m_document.addWire(wire, m_lifted);
            }
            break;
        case Outcome::Unwire:
            m_document.removeWire(m_lifted.value_or(Wire()));
            break;
        case Outcome::Ask:
            emit m_canvas.wireDropped({m_anchor, m_lifted, m_aim.port.node, m_point, loose()});
            break;
        case Outcome::Refuse:
            m_canvas.refuse(m_aim.remark, m_point);
            break;
        case Outcome::Nothing:
            break;
        }
    }

private:
    enum class Outcome { Nothing, Wire, Unwire, Ask, Refuse };

    /// What letting go would do.
    struct Aim {
        Outcome outcome = Outcome::Nothing;
        QString remark;
        Address port;
    };

    [[nodiscard]] Aim aimAt(QPointF point) const {
        if (const std::optional<Socket> socket = m_canvas.socketAt(point)) {
            const Card* card = m_canvas.layout().card(socket->address.node);
            if (!card->knot) {
                return socket->position == m_anchor.position ? Aim() : aimAtPort(*socket);
            }
            return aimAtCard(*card, nullptr);
        }
        if (const Card* card = m_canvas.layout().cardAt(point)) {
            return aimAtCard(*card, m_canvas.layout().rowAt(point));
        }
        return m_lifted ? Aim{Outcome::Unwire, GraphCanvas::tr("Release to unwire")}
                        : Aim{Outcome::Ask, GraphCanvas::tr("Release to add a node")};
    }

    [[nodiscard]] Aim aimAtPort(const WireEnd& port) const {
        if (port.output == m_anchor.output) {
            return {Outcome::Refuse, GraphCanvas::tr("A wire runs from an output to an input")};
        }
        const std::optional<Diagnostic> refusal =
            refuseWire(m_without, m_document.library(), m_anchor.wireTo(port.address));
        return refusal ? Aim{Outcome::Refuse, explain(*refusal)} : Aim{Outcome::Wire, {}, port.address};
    }

    [[nodiscard]] Aim aimAtCard(const Card& card, const CardRow* under) const {
        if (card.id == m_anchor.address.node) {
            return {};
        }
        const auto suits = [&](const CardRow& row) {
            const bool typed = row.type == m_type || (!row.type.empty() && m_type == anyType);
            return (typed || card.knot || card.unknown) && card.socket(row).output != m_anchor.output;
        };
        if (under != nullptr && suits(*under)) {
            return aimAtPort(card.socket(*under));
        }
        const std::vector<Port> ports = portsTaking(m_without, m_document.library(), m_anchor, card.id);
        if (ports.size() > 1) {
            return {Outcome::Ask,
                    GraphCanvas::tr("Release to choose from %1 ports").arg(ports.size()),
                    {card.id}};
        }
        if (ports.size() == 1) {
            return {Outcome::Wire,
                    card.knot ? QString() : translated(ports.front().label),
                    {card.id, ports.front().name}};
        }
        // A port of the right type knows better why not: a cycle, say.
        if (const auto row = std::find_if(card.rows.begin(), card.rows.end(), suits);
            row != card.rows.end()) {
            return aimAtPort(card.socket(*row));
        }
        const QString none = m_anchor.output ? GraphCanvas::tr("Nothing on %1 takes %2")
                                             : GraphCanvas::tr("Nothing on %1 gives %2");
        return {Outcome::Refuse, none.arg(card.title, toQt(m_type))};
    }

    [[nodiscard]] Link loose() const {
        const Card* card = m_aim.outcome == Outcome::Wire ? m_canvas.layout().card(m_aim.port.node) : nullptr;
        const CardRow* row = card != nullptr ? card->row(m_aim.port.member, !m_anchor.output) : nullptr;
        const QPointF end = row != nullptr ? card->socket(*row).position : m_point;
        return {{},
                m_anchor.output ? Curve{m_anchor.position, end} : Curve{end, m_anchor.position},
                m_aim.outcome == Outcome::Refuse ? Theme::danger : m_anchor.color};
    }

    GraphCanvas& m_canvas;
    Document& m_document;
    Socket m_anchor;
    std::optional<Wire> m_lifted;
    Preset m_without; ///< The graph without the lifted wire.
    std::string m_type;
    QPointF m_point;
    Aim m_aim;
};

} // namespace

std::unique_ptr<Drag> wireDrag(GraphCanvas& canvas, const Socket& socket) {
    const std::vector<Link>& links = canvas.layout().links;
    const auto newest = std::find_if(links.rbegin(), links.rend(),
                                     [&](const Link& link) { return link.wire.to == socket.address; });
    if (socket.output || newest == links.rend()) {
        return std::make_unique<WireDrag>(canvas, socket, std::nullopt);
    }
    const Socket source{{newest->wire.from, true}, newest->curve.from, newest->color};
    return std::make_unique<WireDrag>(canvas, source, newest->wire);
}

} // namespace seafire
