#include "ui/graph/drags.h"

#include "ui/document/document.h"
#include "ui/graph/edits.h"
#include "ui/graph/graph_canvas.h"

#include <QLineF>

namespace seafire {
namespace {

class PanDrag : public Drag {
public:
    PanDrag(GraphCanvas& canvas, QPointF start) : m_canvas(canvas), m_start(start) {}

    void move(QPointF point) override { m_canvas.pan((point - m_start) * m_canvas.zoom()); }
    [[nodiscard]] bool pansAtEdge() const override { return false; }

private:
    GraphCanvas& m_canvas;
    QPointF m_start;
};

class MinimapDrag : public Drag {
public:
    explicit MinimapDrag(GraphCanvas& canvas) : m_canvas(canvas), m_map(canvas.scene().minimapLens()) {}

    void move(QPointF point) override {
        const QRectF graph = m_canvas.layout().bounds();
        const QPointF wanted = m_map.toPoint(m_canvas.toPosition(point));
        const QPointF centre(std::clamp(wanted.x(), graph.left(), graph.right()),
                             std::clamp(wanted.y(), graph.top(), graph.bottom()));
        m_canvas.pan(m_canvas.boundingRect().center() - m_canvas.toPosition(centre));
    }

    [[nodiscard]] bool pansAtEdge() const override { return false; }

private:
    GraphCanvas& m_canvas;
    Lens m_map;
};

template <typename Set>
void toggle(Set& set, const Set& items) {
    for (const auto& item : items) {
        if (set.erase(item) == 0) {
            set.insert(item);
        }
    }
}

class MoveDrag : public Drag {
public:
    MoveDrag(GraphCanvas& canvas, const Part& pressed, QPointF start, bool extend)
        : m_canvas(canvas), m_start(start), m_afterClick(extend ? canvas.selected() : Part()) {
        toggle(m_afterClick.nodes, pressed.nodes);
        toggle(m_afterClick.frames, pressed.frames);
        // A press on part of a selection keeps all of it, in case a drag follows.
        if (!std::ranges::includes(canvas.selected().nodes, pressed.nodes) ||
            !std::ranges::includes(canvas.selected().frames, pressed.frames)) {
            canvas.select(m_afterClick);
        }
        m_moving = canvas.layout().withContents(canvas.selected());

        const std::vector<Wire>& wires = canvas.document().preset().wires;
        m_insertable = m_moving.nodes.size() == 1 && m_moving.frames.empty() &&
                       std::none_of(wires.begin(), wires.end(), [&](const Wire& wire) {
                           return m_moving.nodes.contains(wire.from.node);
                       });
    }

    void move(QPointF point) override {
        const QPoint offset = (point - m_start).toPoint();
        movePart(m_canvas, m_moving, offset - std::exchange(m_offset, offset), m_gesture);
        m_target = m_insertable ? wireUnderCard(point) : std::nullopt;
        m_canvas.setPreview({.marked = m_target,
                             .remark = m_target ? GraphCanvas::tr("Release to insert") : QString(),
                             .remarkAt = point,
                             .carried = m_moving.nodes,
                             .carriedBy = offset});
    }

    void drop() override {
        if (m_target) {
            insertNode(m_canvas, *m_moving.nodes.begin(), *m_target, m_gesture);
        }
    }

    void click() override { m_canvas.select(m_afterClick); }
    void cancel() override { move(m_start); }

private:
    /// Of the wires that cross the card and could run through it, the nearest to the mouse.
    std::optional<Wire> wireUnderCard(QPointF point) {
        const Card* card = m_canvas.layout().card(*m_moving.nodes.begin());
        std::optional<Wire> nearest;
        double least = std::numeric_limits<double>::infinity();
        for (const Link& link : m_canvas.layout().links) {
            if (card == nullptr || link.wire.to.node == card->id ||
                !link.curve.bounds().intersects(card->bounds)) {
                continue;
            }
            const double stride = card->bounds.height() / 2 / QLineF(link.curve.from, link.curve.to).length();
            const int samples = static_cast<int>(std::clamp(3 / stride, 16.0, 512.0));
            for (int index = 1; index < samples; ++index) {
                const QPointF sample = link.curve.at(static_cast<double>(index) / samples);
                const double away = QLineF(point, sample).length();
                if (away < least && card->bounds.contains(sample) && fits(link.wire, card->id)) {
                    least = away;
                    nearest = link.wire;
                }
            }
        }
        return nearest;
    }

    bool fits(const Wire& wire, const std::string& node) {
        const auto [known, isNew] = m_fits.try_emplace({wire.from.text(), wire.to.text()});
        if (isNew) {
            Preset trial = m_canvas.document().preset();
            known->second = insertOnWire(trial, m_canvas.document().library(), wire, node);
        }
        return known->second;
    }

    GraphCanvas& m_canvas;
    QPointF m_start;
    QPoint m_offset;
    Part m_afterClick;
    Part m_moving;
    bool m_insertable = false;
    std::optional<Wire> m_target;
    std::map<std::pair<std::string, std::string>, bool> m_fits;
    Gesture m_gesture = Gesture::begin();
};

class ResizeDrag : public Drag {
public:
    ResizeDrag(GraphCanvas& canvas, const FrameBox& frame, Qt::Edges edges, QPointF start)
        : m_document(canvas.document()), m_index(frame.index), m_before(frame.bounds), m_edges(edges),
          m_start(start) {
        canvas.select({{}, {m_index}});
    }

    void move(QPointF point) override {
        const QPoint offset = (point - m_start).toPoint();
        const QSizeF slack = m_before.size() - FrameBox::leastSize;
        const QRectF bounds = m_before.adjusted(
            m_edges.testFlag(Qt::LeftEdge) ? std::min<double>(offset.x(), slack.width()) : 0,
            m_edges.testFlag(Qt::TopEdge) ? std::min<double>(offset.y(), slack.height()) : 0,
            m_edges.testFlag(Qt::RightEdge) ? std::max<double>(offset.x(), -slack.width()) : 0,
            m_edges.testFlag(Qt::BottomEdge) ? std::max<double>(offset.y(), -slack.height()) : 0);
        const auto resize = [&](Preset& preset) {
            if (m_index < preset.frames.size()) {
                setBounds(preset.frames[m_index], bounds);
            }
        };
        m_document.edit(GraphCanvas::tr("resize frame"), resize, m_gesture);
    }

    void cancel() override { move(m_start); }

private:
    Document& m_document;
    size_t m_index;
    QRectF m_before;
    Qt::Edges m_edges;
    QPointF m_start;
    Gesture m_gesture = Gesture::begin();
};

class BoxDrag : public Drag {
public:
    BoxDrag(GraphCanvas& canvas, QPointF start, bool extend)
        : m_canvas(canvas), m_start(start), m_kept(extend ? canvas.selected() : Part()) {}

    void move(QPointF point) override {
        const QRectF box = QRectF(m_start, point).normalized();
        Part part = m_kept;
        for (const Card& card : m_canvas.layout().cards) {
            if (card.bounds.intersects(box)) {
                part.nodes.insert(card.id);
            }
        }
        // A box that is drawn inside a frame means its nodes.
        for (const FrameBox& frame : m_canvas.layout().frames) {
            if (box.contains(frame.bounds)) {
                part.frames.insert(frame.index);
            }
        }
        m_canvas.select(part);
        m_canvas.setPreview({.box = box});
    }

    void click() override { m_canvas.select(m_kept); }
    void cancel() override { m_canvas.select(m_kept); }

private:
    GraphCanvas& m_canvas;
    QPointF m_start;
    Part m_kept;
};

} // namespace

std::unique_ptr<Drag> panDrag(GraphCanvas& canvas, QPointF start) {
    return std::make_unique<PanDrag>(canvas, start);
}

std::unique_ptr<Drag> minimapDrag(GraphCanvas& canvas, QPointF start) {
    auto drag = std::make_unique<MinimapDrag>(canvas);
    drag->move(start);
    return drag;
}

std::unique_ptr<Drag> moveDrag(GraphCanvas& canvas, const Part& pressed, QPointF start, bool extend) {
    return std::make_unique<MoveDrag>(canvas, pressed, start, extend);
}

std::unique_ptr<Drag> resizeDrag(GraphCanvas& canvas, const FrameBox& frame, Qt::Edges edges, QPointF start) {
    return std::make_unique<ResizeDrag>(canvas, frame, edges, start);
}

std::unique_ptr<Drag> boxDrag(GraphCanvas& canvas, QPointF start, bool extend) {
    return std::make_unique<BoxDrag>(canvas, start, extend);
}

} // namespace seafire
