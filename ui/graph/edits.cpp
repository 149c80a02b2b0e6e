#include "ui/graph/edits.h"

#include "core/preset/new_node.h"
#include "core/preset/overrides.h"
#include "core/preset/replace.h"
#include "core/preset/tidy.h"
#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/graph/graph_canvas.h"
#include "ui/wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace seafire {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(GraphEdits)
};

constexpr QPointF copyOffset(40, 40);

void shift(std::array<double, 2>& position, QPointF offset) {
    position = {position[0] + offset.x(), position[1] + offset.y()};
}

void removePart(Preset& preset, const Part& part) {
    for (const std::string& id : part.nodes) {
        preset.remove(id);
    }
    for (auto index = part.frames.rbegin(); index != part.frames.rend(); ++index) {
        preset.frames.erase(preset.frames.begin() + static_cast<ptrdiff_t>(*index));
    }
}

/// Puts a node where one of its ports is at a point.
void placeByPort(Preset& preset, const Library& library, const WireEnd& port, QPointF point) {
    const GraphLayout layout = GraphLayout::of(preset, library);
    const Card& card = *layout.card(port.address.node);
    const CardRow* row = card.row(port.address.member, port.output);
    const QPointF grip = card.knot || row == nullptr ? card.bounds.center() : card.socket(*row).position;
    preset.find(card.id)->position = toPair(point - (grip - card.bounds.topLeft()));
}

/// Opens a gap along a forward wire for the node that now sits on it, by moving all that lies beyond.
void makeRoom(Preset& preset, const Library& library, const Wire& wire, const std::string& id) {
    const GraphLayout layout = GraphLayout::of(preset, library);
    const Card& card = *layout.card(id);
    const QRectF source = layout.card(wire.from.node)->bounds;
    const QRectF target = layout.card(wire.to.node)->bounds;
    if (card.knot || target.left() < source.right()) {
        return;
    }
    const double left = std::max(card.bounds.left(), source.right() + metrics::gap);
    const double lacking = std::max(0.0, left + card.bounds.width() + metrics::gap - target.left());
    for (Node& node : preset.nodes) {
        node.position[0] += node.position[0] >= target.left() ? lacking : 0;
    }
    for (Frame& frame : preset.frames) {
        if (frame.position[0] + frame.size[0] > target.left()) {
            const bool beyond = frame.position[0] >= source.right();
            (beyond ? frame.position : frame.size)[0] += lacking;
        }
    }
    preset.find(id)->position[0] = left;
}

void addPart(GraphCanvas& canvas, const QString& title, QPointF point,
             const std::function<Result<Part>(Preset&)>& add) {
    Result<Part> added;
    canvas.document().edit(title, [&](Preset& preset) { added = add(preset); });
    if (added) {
        canvas.select(*added);
        canvas.reveal(canvas.layout().bounds(*added));
    } else {
        canvas.refuse(Words::tr("Nothing was added: %1").arg(explain(added.error(), 1)), point);
    }
}

TidyOptions tidyOptions(const GraphLayout& layout) {
    TidyOptions options{.headroom = FrameBox::headroom};
    for (const Card& card : layout.cards) {
        CardShape& shape = options.cards[card.id];
        shape.size = {card.bounds.width(), card.bounds.height()};
        for (const CardRow& row : card.rows) {
            auto& ports = row.kind == CardRow::Kind::Output ? shape.outputs : shape.inputs;
            ports[row.name] = row.area.center().y();
        }
    }
    return options;
}

} // namespace

void addWiredNode(GraphCanvas& canvas, const std::string& type, const std::string& port,
                  const WireEnd& anchor, QPointF point) {
    const Library& library = canvas.document().library();
    addPart(canvas, Words::tr("add node"), point, [&](Preset& preset) {
        Preset wired = preset;
        const std::string id = addSuited(wired, library, type).id;
        return connect(wired, library, anchor.wireTo({id, port})).map([&] {
            placeByPort(wired, library, {{id, port}, !anchor.output}, point);
            preset = std::move(wired);
            return Part{{id}};
        });
    });
}

void addNodeOnWire(GraphCanvas& canvas, const std::string& type, const Wire& wire, QPointF point) {
    const Library& library = canvas.document().library();
    addPart(canvas, Words::tr("insert node"), point, [&](Preset& preset) -> Result<Part> {
        Preset led = preset;
        const std::string id = led.add(type).id;
        if (!insertOnWire(led, library, wire, id)) {
            return failure(problem("wire.insert", "the wire from %1 cannot run through a %2 node",
                                   wire.from.text(), type));
        }
        const auto feed = std::find_if(led.wires.begin(), led.wires.end(),
                                       [&](const Wire& other) { return other.to.node == id; });
        placeByPort(led, library, {feed->to, false}, point);
        makeRoom(led, library, wire, id);
        preset = std::move(led);
        return Part{{id}};
    });
}

void insertNode(GraphCanvas& canvas, const std::string& node, const Wire& wire, Gesture gesture) {
    const Library& library = canvas.document().library();
    const auto insert = [&](Preset& preset) {
        if (insertOnWire(preset, library, wire, node)) {
            makeRoom(preset, library, wire, node);
        }
    };
    canvas.document().edit(Words::tr("insert node"), insert, gesture);
}

void replaceNode(GraphCanvas& canvas, const std::string& node, const std::string& type) {
    constexpr size_t mostLines = 6;
    Document& document = canvas.document();
    Result<Diagnostics> dropped;
    document.edit(Words::tr("replace %1").arg(toQt(node)),
                  [&](Preset& preset) { dropped = replaceType(preset, document.library(), node, type); });
    const Diagnostics& remarks = dropped ? *dropped : dropped.error();
    if (const Card* card = canvas.layout().card(node); card != nullptr && !remarks.empty()) {
        canvas.refuse(explain(remarks, mostLines), card->bounds.topRight());
    }
}

void movePart(GraphCanvas& canvas, const Part& part, QPointF offset, Gesture gesture) {
    const auto move = [&](Preset& preset) {
        for (Node& node : preset.nodes) {
            shift(node.position, part.nodes.contains(node.id) ? offset : QPointF());
        }
        for (size_t index = 0; index < preset.frames.size(); ++index) {
            shift(preset.frames[index].position, part.frames.contains(index) ? offset : QPointF());
        }
    };
    const QString nodes = part.nodes.size() == 1 ? Words::tr("move node") : Words::tr("move nodes");
    canvas.document().edit(part.frames.empty() ? nodes : Words::tr("move frame"), move, gesture);
}

void deleteSelection(GraphCanvas& canvas, bool joinWires) {
    Document& document = canvas.document();
    if (const std::optional<Wire> wire = canvas.selectedWire()) {
        document.removeWire(*wire);
        return;
    }
    const Part part = canvas.selected();
    const QString nodes = part.nodes.size() == 1 ? Words::tr("delete node") : Words::tr("delete nodes");
    document.edit(part.nodes.empty() ? Words::tr("delete frame") : nodes, [&](Preset& preset) {
        for (const std::string& id : part.nodes) {
            if (joinWires || canvas.layout().card(id)->knot) {
                dissolve(preset, document.library(), id);
            }
        }
        removePart(preset, part);
    });
}

void toggleBypass(GraphCanvas& canvas) {
    Selection nodes = canvas.layout().withContents(canvas.selected()).nodes;
    std::erase_if(nodes, [&](const std::string& id) { return canvas.layout().card(id)->knot; });
    const bool bypass = std::any_of(nodes.begin(), nodes.end(), [&](const std::string& id) {
        return !canvas.layout().card(id)->bypassed;
    });
    canvas.document().edit(bypass ? Words::tr("bypass") : Words::tr("end bypass"), [&](Preset& preset) {
        for (const std::string& id : nodes) {
            preset.find(id)->bypassed = bypass;
        }
    });
}

void copySelection(GraphCanvas& canvas) {
    const Document& document = canvas.document();
    const Preset piece = excerpt(document.preset(), canvas.layout().withContents(canvas.selected()));
    document.rememberCode();
    QGuiApplication::clipboard()->setText(toQt(formatClip(piece, document.folder())));
}

void cutSelection(GraphCanvas& canvas) {
    copySelection(canvas);
    const Part part = canvas.layout().withContents(canvas.selected());
    canvas.document().edit(Words::tr("cut"), [&](Preset& preset) { removePart(preset, part); });
}

void duplicateSelection(GraphCanvas& canvas) {
    const Part part = canvas.layout().withContents(canvas.selected());
    const QRectF bounds = canvas.layout().bounds(part);
    // A frame over the originals would take them along when it was moved.
    const QPointF offset = part.frames.empty() ? copyOffset : QPointF(0, bounds.height() + metrics::gap);
    addPart(canvas, Words::tr("duplicate"), bounds.center(),
            [&](Preset& preset) { return duplicate(preset, part, toPair(offset)); });
}

void pasteAt(GraphCanvas& canvas, QPointF point) {
    const Document& document = canvas.document();
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const Result<Preset> piece = parseClip(text).map([&](Clip clip) {
        rebaseFiles(clip.piece, document.library(), clip.folder.value_or(document.folder()),
                    document.folder());
        return std::move(clip.piece);
    });
    if (!piece) {
        canvas.refuse(Words::tr("The clipboard holds no nodes: %1").arg(explain(piece.error(), 1)), point);
        return;
    }
    const GraphLayout layout = GraphLayout::of(*piece, document.library());
    QPointF offset = (point - layout.bounds().topLeft()).toPoint();
    // Pasting twice must not hide one copy exactly behind the other.
    const auto hides = [&](const Card& card) {
        return card.bounds.topLeft() == layout.cards.front().bounds.topLeft() + offset;
    };
    while (!layout.cards.empty() && std::ranges::any_of(canvas.layout().cards, hides)) {
        offset += copyOffset;
    }
    canvas.document().vet(*piece);
    addPart(canvas, Words::tr("paste"), point,
            [&](Preset& preset) { return paste(preset, *piece, toPair(offset)); });
}

size_t addFrame(GraphCanvas& canvas, QPointF point, Gesture gesture) {
    constexpr QSizeF emptySize(320, 200);
    Frame frame{Words::tr("Frame").toStdString()};
    const QMarginsF margins(framePadding, FrameBox::headroom(frame), framePadding, framePadding);
    setBounds(frame, canvas.selected().empty() ? QRectF(point, emptySize)
                                               : canvas.layout().bounds(canvas.selected()) + margins);
    const size_t index = canvas.document().preset().frames.size();
    canvas.document().edit(
        Words::tr("add frame"), [&](Preset& preset) { preset.frames.push_back(frame); }, gesture);
    canvas.select({{}, {index}});
    return index;
}

void describeFrame(GraphCanvas& canvas, size_t index, const QString& title, const QString& comment,
                   Gesture gesture) {
    Part held = canvas.layout().withContents({{}, {index}});
    held.frames.erase(index);
    const auto describe = [&](Preset& preset) {
        Frame& frame = preset.frames.at(index);
        const double before = FrameBox::headroom(frame);
        frame.title = title.toStdString();
        frame.comment = comment.toStdString();
        const double headroom = FrameBox::headroom(frame);
        QRectF bounds = FrameBox::of(frame).bounds;
        if (held.empty()) {
            bounds.setHeight(std::max(bounds.height(), headroom));
        } else if (headroom > before) {
            bounds.setTop(std::min(bounds.top(), canvas.layout().bounds(held).top() - headroom));
        }
        setBounds(frame, bounds);
    };
    canvas.document().edit(Words::tr("describe frame"), describe, gesture);
}

void tidySelection(GraphCanvas& canvas) {
    const Part selected = canvas.layout().withContents(canvas.selected());
    const bool whole = selected.nodes.size() < 2;
    const Part part = whole ? canvas.layout().everything() : selected;
    canvas.document().edit(Words::tr("tidy"), [&](Preset& preset) {
        Preset piece = excerpt(preset, part);
        tidy(piece, tidyOptions(canvas.layout()));
        for (const Node& node : piece.nodes) {
            preset.find(node.id)->position = node.position;
        }
        for (size_t next = 0; const size_t index : part.frames) {
            preset.frames[index] = piece.frames[next++];
        }
    });
    if (whole) {
        canvas.fitAll();
    }
}

} // namespace seafire
