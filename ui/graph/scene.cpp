#include "ui/graph/scene.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

namespace seafire {
namespace {

/// The required properties of node_card.qml, card_row.qml and frame_box.qml, in the order of their records.
const QByteArrayList cardFields = {"name",    "stratum",  "title",   "accent",   "tint",    "bounds",
                                   "preview", "selected", "knot",    "bypassed", "unknown", "message",
                                   "broken",  "inView",   "carried", "readout"};
const QByteArrayList rowFields = {"key",    "label", "area", "output", "parameter", "type",
                                  "accent", "wired", "many", "value",  "figure",    "figureWidth"};
const QByteArrayList frameFields = {"key", "title", "comment", "bounds", "headHeight", "selected"};

/// For what is drawn outside a card: its sockets, its cost above and its message below.
constexpr QMarginsF cardSurround(10, 24, metrics::cardWidth, 120);

/// Showing or hiding one card makes Qt Quick batch them all again. So what is drawn reaches a little beyond
/// the view, and changes only once the view has left it.
void keepAround(QRectF& drawn, const QRectF& view, double zoom) {
    constexpr double reachPixels = 64;
    const double reach = reachPixels / zoom;
    if (!drawn.contains(view) || drawn.width() > view.width() + 3 * reach) {
        drawn = view.adjusted(-reach, -reach, reach, reach);
    }
}

/// Sorts cards, given back to front, into as few layers as keep each above those that it covers.
class Strata {
public:
    int add(const QRectF& place, const Card& card) {
        constexpr QMarginsF socketsAndCost(10, 22, 10, 2);
        const QRectF covered = place + (card.message().isEmpty() ? socketsAndCost : cardSurround);
        int stratum = 0;
        for (const auto& [other, below] : m_cards) {
            stratum = below >= stratum && other.intersects(covered) ? below + 1 : stratum;
        }
        m_cards.emplace_back(covered, stratum);
        return stratum;
    }

private:
    std::vector<std::pair<QRectF, int>> m_cards;
};

QList<RecordModel::Record> rowRecords(const Card& card) {
    constexpr double swatchWidth = 64;
    constexpr double plotWidth = 130;
    QList<RecordModel::Record> records;
    for (const CardRow& row : card.rows) {
        const bool output = row.kind == CardRow::Kind::Output;
        const bool plotted = !row.plot.isEmpty();
        records.append({toQt(row.name) + (output ? ">" : ""), row.label, row.area, output,
                        row.kind == CardRow::Kind::Value, toQt(row.type), row.color, row.wired, row.many,
                        row.value, plotted ? QVariant(row.plot) : QVariant(row.swatch),
                        plotted ? plotWidth : (row.swatch.isEmpty() ? 0 : swatchWidth)});
    }
    return records;
}

QColor withAlpha(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

} // namespace

Readout::Readout(QObject* parent) : QObject(parent), rows(new RecordModel(rowFields, this)) {}

Scene::Scene(QObject* parent)
    : QObject(parent), m_cards(new RecordModel(cardFields, this)),
      m_frames(new RecordModel(frameFields, this)) {}

bool Scene::show(const State& state) {
    showFrames(state);
    showWires(state);
    showMinimap(state);
    const std::array drawn = m_drawn;
    showCards(state);
    return showRows(state, !state.dragging ? state.layout.cards.size() : drawn == m_drawn ? 1 : 0);
}

void Scene::outdateRows() {
    for (const auto& [id, readout] : m_readouts) {
        readout->rowsStale = true;
    }
}

void Scene::clearReadouts() {
    for (const auto& [id, readout] : m_readouts) {
        readout->figure.clear();
        readout->reading.clear();
        readout->cost.clear();
        readout->costHelp.clear();
        emit readout->changed();
        emit readout->costChanged();
    }
}

Readout* Scene::readout(const std::string& node) const {
    const auto found = m_readouts.find(node);
    return found == m_readouts.end() ? nullptr : found->second;
}

void Scene::showCards(const State& state) {
    const QRectF view = state.lens.toPoints(state.room);
    const QPointF carriedBy = state.preview.carriedBy;
    keepAround(m_drawn[0], view, state.lens.zoom);
    keepAround(m_drawn[1], view.translated(-carriedBy), state.lens.zoom);
    if (const QPointF origin = state.lens.toPosition(carriedBy);
        std::exchange(m_handOrigin, origin) != origin) {
        emit handMoved();
    }

    std::array<Strata, 2> strata;
    QList<RecordModel::Record> records;
    for (const Card& card : state.layout.cards) {
        Readout*& readout = m_readouts[card.id];
        readout = readout != nullptr ? readout : new Readout(this);
        const bool carried = state.preview.carried.contains(card.id);
        const QRectF place = carried ? card.bounds.translated(-carriedBy) : card.bounds;
        const bool inView = (place + cardSurround).intersects(m_drawn.at(carried ? 1 : 0));
        records.append({toQt(card.id), strata.at(carried ? 1 : 0).add(place, card), card.title, card.color,
                        withAlpha(card.color, card.bypassed ? 0.1F : 0.24F), place, card.preview,
                        state.selected.nodes.contains(card.id), card.knot, card.bypassed, card.unknown,
                        card.message(), !card.problem.isEmpty(), inView, carried,
                        QVariant::fromValue(readout)});
    }
    m_cards->assign(records);

    for (auto entry = m_readouts.begin(); m_readouts.size() > state.layout.cards.size();) {
        if (state.layout.card(entry->first) == nullptr) {
            entry->second->deleteLater();
            entry = m_readouts.erase(entry);
        } else {
            ++entry;
        }
    }
}

bool Scene::showRows(const State& state, size_t mostCards) {
    const QRectF view = state.lens.toPoints(state.room);
    std::set<std::string> watched;
    size_t stale = 0;
    for (const Card& card : state.layout.cards) {
        if (state.lens.zoom < detailZoom || card.knot || !(card.bounds + cardSurround).intersects(view)) {
            continue;
        }
        Readout& readout = *m_readouts.at(card.id);
        if (readout.rowsStale && ++stale <= mostCards) {
            readout.rows->assign(rowRecords(card));
            readout.rowsStale = false;
        }
        if (!card.preview.isEmpty() && !card.bypassed) {
            watched.insert(card.id);
        }
    }
    if (watched != m_watched) {
        m_watched = std::move(watched);
        emit watchedChanged();
    }
    return stale <= mostCards;
}

void Scene::showFrames(const State& state) {
    QList<RecordModel::Record> records;
    for (const FrameBox& frame : state.layout.frames) {
        records.append({QString::number(frame.index), frame.title, frame.comment, frame.bounds,
                        std::min(frame.headHeight, frame.bounds.height()),
                        state.selected.frames.contains(frame.index)});
    }
    m_frames->assign(records);
}

void Scene::showWires(const State& state) {
    const double zoom = state.lens.zoom;
    const double width = std::max(2.0, (zoom < detailZoom ? 1 : 1.4) / zoom);
    const QRectF view = state.lens.toPoints(state.room);
    const std::set<std::string>& selected = state.selected.nodes;
    std::vector<ShapeLayer::Stroke> strokes;
    std::vector<ShapeLayer::Stroke> above;
    for (const Link& link : state.layout.links) {
        if (link.wire == state.preview.lifted || !link.curve.bounds().intersects(view)) {
            continue;
        }
        const QPolygonF line = link.curve.points(zoom);
        if (link.wire == state.selectedWire || link.wire == state.preview.marked) {
            above.push_back({line, Theme::text, width * 1.75});
        } else if (selected.contains(link.wire.from.node) || selected.contains(link.wire.to.node)) {
            strokes.push_back({line, link.color, width * 1.4});
        } else {
            strokes.push_back({line, withAlpha(link.color, 0.75F), width});
        }
    }
    if (const std::optional<Link>& loose = state.preview.loose) {
        above.push_back({loose->curve.points(zoom), loose->color, width * 1.4});
    }
    m_wireLayer->setShapes(std::move(strokes), {}, zoom);
    m_looseLayer->setShapes(std::move(above), {}, zoom);
}

void Scene::showMinimap(const State& state) {
    constexpr double margin = 8;
    constexpr double padding = 5;
    constexpr QSizeF least(60, 24);
    const QRectF graph = state.layout.bounds();
    const QRectF view = state.lens.toPoints(state.room);
    QRectF place;
    std::vector<ShapeLayer::Box> boxes;
    if (state.wantsMinimap && !graph.isEmpty() && !view.contains(graph)) {
        const QSizeF most(std::min(180.0, state.room.width() / 4), std::min(110.0, state.room.height() / 4));
        QRectF inside({}, graph.size().scaled(most, Qt::KeepAspectRatio).expandedTo(least).toSize());
        inside.moveBottomRight(state.room.bottomRight() - QPointF(margin + padding, margin + padding));
        place = inside.adjusted(-padding, -padding, padding, padding);
        m_mapLens = Lens::fitting(graph, inside, 0);

        const QRectF seen = m_mapLens.toPositions(view) & place.adjusted(1, 1, -1, -1);
        boxes.push_back({seen, withAlpha(Theme::accent, 0.16F)});
        for (const FrameBox& frame : state.layout.frames) {
            boxes.push_back({m_mapLens.toPositions(frame.bounds), withAlpha(Theme::muted, 0.16F)});
        }
        for (const Card& card : state.layout.cards) {
            const QColor alarm = card.problem.isEmpty() ? Theme::caution : Theme::danger;
            const QColor color = card.message().isEmpty() ? withAlpha(card.color, 0.65F) : alarm;
            boxes.push_back({m_mapLens.toPositions(card.bounds),
                             state.selected.nodes.contains(card.id) ? Theme::text : color});
        }
        for (const auto& [a, b] : {std::pair(seen.topLeft(), seen.topRight()),
                                   {seen.topLeft(), seen.bottomLeft()},
                                   {seen.bottomLeft(), seen.bottomRight()},
                                   {seen.topRight(), seen.bottomRight()}}) {
            boxes.push_back(
                {seen.isEmpty() ? seen : QRectF(a, b).adjusted(-0.5, -0.5, 0.5, 0.5), Theme::accent});
        }
    }
    m_mapLayer->setShapes({}, std::move(boxes), 1);
    if (std::exchange(m_minimap, place) != place) {
        emit minimapChanged();
    }
}

} // namespace seafire
