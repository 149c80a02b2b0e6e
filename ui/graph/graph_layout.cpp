#include "ui/graph/graph_layout.h"

#include "ui/wording.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QLineF>

namespace seafire {
namespace {

constexpr double leastHandle = 8;
constexpr double turnHandle = 30;

/// A file may place a node anywhere, but the scene graph works in floats.
QPointF toPoint(const std::array<double, 2>& pair) {
    constexpr double farthest = 1e5;
    return {std::clamp(pair[0], -farthest, farthest), std::clamp(pair[1], -farthest, farthest)};
}

double distance(QPointF point, const QLineF& segment) {
    const QPointF along = segment.p2() - segment.p1();
    const double t =
        QPointF::dotProduct(point - segment.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(point, segment.pointAt(std::clamp(t, 0.0, 1.0))).length();
}

QRectF grown(const QRectF& box, double by) {
    return box.adjusted(-by, -by, by, by);
}

QPointF bezier(QPointF a, QPointF b, QPointF c, QPointF d, double t) {
    const double s = 1 - t;
    return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
}

/// A wire that runs backwards goes between its two cards if one is above the other, and else under both.
std::optional<double> detourOf(const QRectF& source, const QRectF& target) {
    constexpr double clearance = 16;
    if (target.left() >= source.right()) {
        return std::nullopt;
    }
    const double gapTop = std::min(source.bottom(), target.bottom());
    const double gapBottom = std::max(source.top(), target.top());
    return gapTop < gapBottom ? (gapTop + gapBottom) / 2
                              : std::max(source.bottom(), target.bottom()) + clearance;
}

} // namespace

QPointF Curve::at(double t) const {
    if (!detour) {
        const QPointF handle(std::clamp(std::abs(to.x() - from.x()) * 0.5, leastHandle, 180.0), 0);
        return bezier(from, from + handle, to - handle, to, t);
    }
    // A third each for turning round, running back and turning round again.
    const QPointF handle(turnHandle, 0);
    const QPointF out(from.x(), *detour);
    const QPointF in(to.x(), *detour);
    const double third = 3 * t;
    if (third < 1) {
        return bezier(from, from + handle, out + handle, out, third);
    }
    return third < 2 ? QLineF(out, in).pointAt(third - 1)
                     : bezier(in, in - handle, to - handle, to, third - 2);
}

QPolygonF Curve::points(double zoom) const {
    // A chord's error falls with the square of the count. A multiple of three keeps a detour's joints.
    const double bend = std::abs(to.y() - from.y()) + (detour ? 10 * turnHandle : 0);
    const int segments = 3 * std::clamp(static_cast<int>(std::sqrt(bend * zoom) * 0.8) + 1, 1, 16);
    QPolygonF line(segments + 1);
    for (int index = 0; index <= segments; ++index) {
        line[index] = at(static_cast<double>(index) / segments);
    }
    return line;
}

QRectF Curve::bounds() const {
    const auto [top, bottom] = std::minmax({from.y(), to.y(), detour.value_or(to.y())});
    const auto [left, right] = std::minmax({from.x(), to.x()});
    return grown({QPointF(left, top), QPointF(right, bottom)}, turnHandle);
}

FrameBox FrameBox::of(const Frame& frame, size_t index) {
    constexpr double underComment = 6;
    const QPointF size = toPoint(frame.size);
    FrameBox box{index, toQt(frame.title), toQt(frame.comment),
                 QRectF(toPoint(frame.position), QSizeF(size.x(), size.y()).expandedTo(leastSize)),
                 titleHeight};
    if (!box.comment.isEmpty()) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(commentPixels);
        const QRectF room(0, 0, box.bounds.width() - 2 * inset, 0);
        box.headHeight +=
            QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, box.comment).height() + underComment;
    }
    return box;
}

double FrameBox::headroom(const Frame& frame) {
    constexpr double forCostLabels = 24;
    return std::ceil(of(frame).headHeight) + forCostLabels;
}

GraphLayout GraphLayout::of(const Preset& preset, const Library& library, const Diagnostics& problems,
                            const Diagnostics& warnings) {
    GraphLayout layout;
    std::map<std::string_view, std::vector<Wire>> wiresOf;
    for (const Node& node : preset.nodes) {
        wiresOf.try_emplace(node.id);
    }
    for (const Wire& wire : preset.wires) {
        if (wiresOf.contains(wire.from.node) && wiresOf.contains(wire.to.node)) {
            wiresOf[wire.from.node].push_back(wire);
            wiresOf[wire.to.node].push_back(wire);
            layout.links.push_back({wire});
        }
    }
    for (const Node& node : preset.nodes) {
        Card& card = layout.cards.emplace_back(Card::of(node, wiresOf[node.id], preset, library));
        for (const Diagnostic& problem : problems) {
            // An unknown node says so itself, without the list of all that are known.
            if (problem.node == node.id && !(card.unknown && problem.id == "name.unknown")) {
                card.problem = (card.problem + "\n" + explainOnNode(problem)).trimmed();
            }
        }
        for (const Diagnostic& warning : warnings) {
            if (warning.node == node.id) {
                card.warning = (card.warning + "\n" + explainOnNode(warning)).trimmed();
            }
        }
        if (card.unknown && card.problem.isEmpty()) {
            card.problem = card.help;
        }
    }
    // A message hangs below its card, where another card could hide it.
    std::stable_sort(layout.cards.begin(), layout.cards.end(), [](const Card& a, const Card& b) {
        return std::pair(!a.message().isEmpty(), a.knot) < std::pair(!b.message().isEmpty(), b.knot);
    });
    for (size_t index = 0; index < layout.cards.size(); ++index) {
        layout.m_cardIndex[layout.cards[index].id] = index;
    }
    layout.place(preset);
    return layout;
}

void GraphLayout::place(const Preset& preset) {
    m_bounds = {};
    for (const Node& node : preset.nodes) {
        QRectF& box = cards[m_cardIndex.at(node.id)].bounds;
        box.moveTo(toPoint(node.position));
        m_bounds |= box;
    }
    for (Link& link : links) {
        const Card& source = *card(link.wire.from.node);
        const Card& target = *card(link.wire.to.node);
        const Socket start = source.socket(*source.row(link.wire.from.member, true));
        const Socket end = target.socket(*target.row(link.wire.to.member, false));
        link.curve = {start.position, end.position, detourOf(source.bounds, target.bounds)};
        link.color = start.color;
    }
    frames.clear();
    for (const Frame& frame : preset.frames) {
        m_bounds |= frames.emplace_back(FrameBox::of(frame, frames.size())).bounds;
    }
    std::stable_sort(frames.begin(), frames.end(), [](const FrameBox& a, const FrameBox& b) {
        return a.bounds.width() * a.bounds.height() > b.bounds.width() * b.bounds.height();
    });
}

QRectF GraphLayout::bounds(const Part& part) const {
    QRectF all;
    for (const Card& card : cards) {
        all |= part.nodes.contains(card.id) ? card.bounds : QRectF();
    }
    for (const FrameBox& frame : frames) {
        all |= part.frames.contains(frame.index) ? frame.bounds : QRectF();
    }
    return all;
}

Part GraphLayout::everything() const {
    Part all;
    for (const Card& card : cards) {
        all.nodes.insert(card.id);
    }
    for (const FrameBox& frame : frames) {
        all.frames.insert(frame.index);
    }
    return all;
}

Part GraphLayout::withContents(Part part) const {
    for (const FrameBox& frame : frames) {
        if (!part.frames.contains(frame.index)) {
            continue;
        }
        for (const Card& card : cards) {
            if (frame.bounds.contains(card.bounds.center())) {
                part.nodes.insert(card.id);
            }
        }
        for (const FrameBox& inner : frames) {
            if (frame.bounds.contains(inner.bounds)) {
                part.frames.insert(inner.index);
            }
        }
    }
    return part;
}

const Card* GraphLayout::card(const std::string& id) const {
    const auto found = m_cardIndex.find(id);
    return found == m_cardIndex.end() ? nullptr : &cards[found->second];
}

const Link* GraphLayout::link(const Wire& wire) const {
    const auto found =
        std::find_if(links.begin(), links.end(), [&](const Link& link) { return link.wire == wire; });
    return found == links.end() ? nullptr : &*found;
}

const Card* GraphLayout::cardAt(QPointF point) const {
    const auto found = std::find_if(cards.rbegin(), cards.rend(),
                                    [&](const Card& card) { return card.bounds.contains(point); });
    return found == cards.rend() ? nullptr : &*found;
}

const CardRow* GraphLayout::rowAt(QPointF point) const {
    const Card* card = cardAt(point);
    if (card == nullptr || card->knot) {
        return nullptr;
    }
    const auto found = std::find_if(card->rows.begin(), card->rows.end(), [&](const CardRow& row) {
        return row.area.contains(point - card->bounds.topLeft());
    });
    return found == card->rows.end() ? nullptr : &*found;
}

const FrameBox* GraphLayout::frameHeadAt(QPointF point) const {
    const auto found = std::find_if(frames.rbegin(), frames.rend(), [&](const FrameBox& frame) {
        return (frame.head() & frame.bounds).contains(point);
    });
    return found == frames.rend() ? nullptr : &*found;
}

std::optional<Socket> GraphLayout::socketAt(QPointF point, double reach) const {
    constexpr double knotStub = 4;
    const Card* front = cardAt(point);
    if (front != nullptr && front->knot &&
        front->bounds.adjusted(knotStub, 0, -knotStub, 0).contains(point)) {
        return std::nullopt;
    }
    std::optional<Socket> nearest;
    for (const Card& card : cards) {
        const bool buried = front != nullptr && front > &card;
        if (buried || !grown(card.bounds, reach).contains(point)) {
            continue;
        }
        for (const CardRow& row : card.rows) {
            const double away = QLineF(point, card.socket(row).position).length();
            if (!row.type.empty() && away <= reach) {
                reach = away;
                nearest = card.socket(row);
            }
        }
    }
    return nearest;
}

const Link* GraphLayout::linkAt(QPointF point, double reach) const {
    const Link* nearest = nullptr;
    for (const Link& link : links) {
        const QPolygonF line =
            grown(link.curve.bounds(), reach).contains(point) ? link.curve.points() : QPolygonF();
        for (qsizetype index = 1; index < line.size(); ++index) {
            if (const double away = distance(point, {line[index - 1], line[index]}); away <= reach) {
                reach = away;
                nearest = &link;
            }
        }
    }
    return nearest;
}

std::pair<const FrameBox*, Qt::Edges> GraphLayout::frameRimAt(QPointF point, double reach) const {
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
        const QRectF& box = frame->bounds;
        if (!grown(box, reach).contains(point)) {
            continue;
        }
        // The grip in the bottom right corner is larger, and the top leaves its inside to the title.
        const bool grip = point.x() > box.right() - 3 * reach && point.y() > box.bottom() - 3 * reach;
        Qt::Edges edges;
        edges.setFlag(Qt::LeftEdge, point.x() < box.left() + reach);
        edges.setFlag(Qt::TopEdge, point.y() < box.top());
        edges.setFlag(Qt::RightEdge, grip || point.x() > box.right() - reach);
        edges.setFlag(Qt::BottomEdge, grip || point.y() > box.bottom() - reach);
        if (edges != Qt::Edges()) {
            return {&*frame, edges};
        }
    }
    return {};
}

} // namespace seafire
