#include "ui/graph/graph_layout.h"

#include "ui/document/document.h"
#include "ui/theme/hdr_color.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QLineF>

namespace seafire {
namespace {

using Kind = CardRow::Kind;

QVariantList swatchOf(const Value& value) {
    constexpr int rampSamples = 24;
    QVariantList swatch;
    if (const auto* ramp = std::get_if<Ramp>(&value)) {
        for (int index = 0; index < rampSamples; ++index) {
            swatch += HdrColor::split(colorAt(*ramp, index / (rampSamples - 1.0))).tint;
        }
    } else if (const auto* rgb = std::get_if<Numbers>(&value); rgb != nullptr && rgb->size() == 3) {
        swatch += HdrColor::split({rgb->at(0), rgb->at(1), rgb->at(2)}).tint;
    }
    return swatch;
}

CardRow portRow(Kind kind, const Port& port) {
    const QString help =
        port.many ? Document::tr("Type: %1. Takes any number of wires.") : Document::tr("Type: %1.");
    return {.kind = kind,
            .name = port.name,
            .label = translated(port.label),
            .help = (translated(port.help) + "\n" + help.arg(toQt(port.type))).trimmed(),
            .color = Theme::portColor(port.type),
            .many = port.many};
}

Card cardOf(const Node& node, const NodeType* type) {
    // A file may place a node anywhere, but the scene graph works in floats.
    constexpr double farthest = 1e5;
    Card card{.id = node.id, .title = toQt(node.type), .color = Theme::faint};
    card.bounds.moveTo(std::clamp(node.position[0], -farthest, farthest),
                       std::clamp(node.position[1], -farthest, farthest));
    if (type == nullptr) {
        return card;
    }
    card.title = translated(type->label);
    card.help = translated(type->help);
    card.color = Theme::nodeColor(*type);
    for (const Port& port : type->outputs) {
        card.rows.push_back(portRow(Kind::Output, port));
    }
    for (const Port& port : type->inputs) {
        card.rows.push_back(portRow(Kind::Input, port));
    }
    for (const ParameterType& parameter : type->parameters) {
        if (parameter.key) {
            const Value& value = shownValue(node, parameter);
            card.rows.push_back({.name = parameter.name,
                                 .label = translated(parameter.label),
                                 .help = translated(parameter.help),
                                 .value = summary(parameter, value),
                                 .swatch = swatchOf(value)});
        }
    }
    return card;
}

const CardRow& wirePort(Card& card, Kind kind, const std::string& name) {
    auto row = std::find_if(card.rows.begin(), card.rows.end(),
                            [&](const CardRow& other) { return other.kind == kind && other.name == name; });
    if (row == card.rows.end()) {
        row = card.rows.insert(row, {.kind = kind, .name = name, .label = toQt(name), .color = Theme::faint});
    }
    row->wired = true;
    return *row;
}

double distance(QPointF point, const QLineF& segment) {
    const QPointF along = segment.p2() - segment.p1();
    const double t =
        QPointF::dotProduct(point - segment.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(point, segment.pointAt(std::clamp(t, 0.0, 1.0))).length();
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

Socket Card::socket(const CardRow& row) const {
    const bool output = row.kind == Kind::Output;
    const auto index = static_cast<double>(&row - rows.data());
    const QPointF offset(output ? metrics::cardWidth : 0,
                         metrics::headerHeight + (index + 0.5) * metrics::rowHeight);
    return {{id, row.name}, output, bounds.topLeft() + offset, row.color};
}

QPointF Curve::at(double t) const {
    if (!detour) {
        const QPointF handle(std::clamp(std::abs(to.x() - from.x()) * 0.5, 20.0, 180.0), 0);
        return bezier(from, from + handle, to - handle, to, t);
    }
    // A third each for turning round, running back and turning round again.
    const QPointF handle(30, 0);
    const QPointF out(from.x(), *detour);
    const QPointF in(to.x(), *detour);
    const double third = 3 * t;
    if (third < 1) {
        return bezier(from, from + handle, out + handle, out, third);
    }
    return third < 2 ? QLineF(out, in).pointAt(third - 1)
                     : bezier(in, in - handle, to - handle, to, third - 2);
}

GraphLayout GraphLayout::of(const Preset& preset, const Library& library, const Diagnostics& problems) {
    GraphLayout layout;
    std::map<std::string_view, Card*> cards;
    layout.cards.reserve(preset.nodes.size());
    for (const Node& node : preset.nodes) {
        cards[node.id] = &layout.cards.emplace_back(cardOf(node, library.find(node.type)));
    }
    for (const Wire& wire : preset.wires) {
        if (cards.contains(wire.from.node) && cards.contains(wire.to.node)) {
            Card& source = *cards[wire.from.node];
            Card& target = *cards[wire.to.node];
            const QPointF end = target.socket(wirePort(target, Kind::Input, wire.to.member)).position;
            const Socket start = source.socket(wirePort(source, Kind::Output, wire.from.member));
            layout.links.push_back({wire, {start.position, end}, start.color});
        }
    }
    for (const Diagnostic& problem : problems) {
        if (const auto card = cards.find(problem.node); card != cards.end()) {
            card->second->problem = (card->second->problem + "\n" + explainOnNode(problem)).trimmed();
        }
    }
    for (Card& card : layout.cards) {
        const double rowsHeight = static_cast<double>(card.rows.size()) * metrics::rowHeight;
        card.bounds.setSize({metrics::cardWidth, metrics::headerHeight + rowsHeight + metrics::footHeight});
    }
    for (Link& link : layout.links) {
        link.curve.detour = detourOf(cards[link.wire.from.node]->bounds, cards[link.wire.to.node]->bounds);
    }
    // A message hangs below its card, where another card could hide it.
    std::stable_partition(layout.cards.begin(), layout.cards.end(),
                          [](const Card& card) { return card.problem.isEmpty(); });
    return layout;
}

QRectF GraphLayout::bounds() const {
    QRectF all;
    for (const Card& card : cards) {
        all |= card.bounds;
    }
    return all;
}

const Card* GraphLayout::cardAt(QPointF point) const {
    const auto found = std::find_if(cards.rbegin(), cards.rend(),
                                    [&](const Card& card) { return card.bounds.contains(point); });
    return found == cards.rend() ? nullptr : &*found;
}

const CardRow* GraphLayout::rowAt(QPointF point) const {
    const Card* card = cardAt(point);
    const double row =
        card != nullptr ? (point.y() - card->bounds.top() - metrics::headerHeight) / metrics::rowHeight : -1;
    return row >= 0 && row < static_cast<double>(card->rows.size()) ? &card->rows[static_cast<size_t>(row)]
                                                                    : nullptr;
}

std::optional<Socket> GraphLayout::socketAt(QPointF point, double reach) const {
    const Card* front = cardAt(point);
    std::optional<Socket> nearest;
    for (const Card& card : cards) {
        for (const CardRow& row : card.rows) {
            const double away = QLineF(point, card.socket(row).position).length();
            const bool buried = front != nullptr && front > &card;
            if (row.kind != Kind::Value && !buried && away <= reach) {
                reach = away;
                nearest = card.socket(row);
            }
        }
    }
    return nearest;
}

const Link* GraphLayout::linkAt(QPointF point, double reach) const {
    constexpr double stride = 1.0 / Curve::segments;
    const Link* nearest = nullptr;
    for (const Link& link : links) {
        for (int index = 0; index < Curve::segments; ++index) {
            const double away =
                distance(point, {link.curve.at(index * stride), link.curve.at((index + 1) * stride)});
            if (away <= reach) {
                reach = away;
                nearest = &link;
            }
        }
    }
    return nearest;
}

} // namespace seafire
