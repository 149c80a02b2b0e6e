#include "ui/graph/popups.h"

#include "core/preset/replace.h"
#include "core/preset/validate.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/graph/edits.h"
#include "ui/graph/picker.h"
#include "ui/parameters/value_popup.h"
#include "ui/popup.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

namespace seafire {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(GraphPopups)
};

Choice nodeChoice(const NodeType& type, std::function<void()> take) {
    return {translated(type.category), translated(type.label), {}, toQt(type.name), translated(type.help),
            Theme::nodeColor(type),    std::move(take)};
}

Choice portChoice(const QString& heading, const Port& port, std::function<void()> take) {
    return {heading,         translated(port.label), {},
            toQt(port.name), translated(port.help),  Theme::portColor(port.type),
            std::move(take)};
}

std::vector<Choice> sorted(std::vector<Choice> choices) {
    std::stable_sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) {
        return std::tie(a.heading, a.label) < std::tie(b.heading, b.label);
    });
    return choices;
}

QString headingOf(const Card& card) {
    return card.title.compare(toQt(card.id), Qt::CaseInsensitive) == 0 ? card.title
                                                                       : card.title + " · " + toQt(card.id);
}

/// Each parameter once, however many of its value, signal, control and tiers go.
QStringList parametersIn(const Diagnostics& dropped) {
    QStringList names;
    for (const Diagnostic& loss : dropped) {
        names += toQt(Address::parse(loss.place).value_or(Address()).member);
    }
    names.removeDuplicates();
    return names;
}

/// The ports of a node that take a wire, each with the source that it would displace.
void addPortChoices(std::vector<Choice>& choices, Document& document, const Card& card, const WireEnd& anchor,
                    const std::optional<Wire>& lifted) {
    Preset without = lifted ? document.preset() : Preset();
    std::erase(without.wires, lifted);
    const Preset& preset = lifted ? without : document.preset();
    for (const Port& port : portsTaking(preset, document.library(), anchor, card.id)) {
        const Wire wire = anchor.wireTo({card.id, port.name});
        Choice& choice = choices.emplace_back(
            portChoice(headingOf(card), port, [&document, wire, lifted] { document.addWire(wire, lifted); }));
        const std::vector<Address> sources = preset.sources(wire.to);
        if (anchor.output && !port.many && !sources.empty()) {
            choice.detail = Words::tr("now %1").arg(toQt(sources.front().node));
        }
    }
}

} // namespace

void Popups::open(QWidget& popup, QPointF point, QPoint grip) const {
    const QPoint position = m_canvas.toPosition(point).toPoint();
    const QPoint inside(std::clamp(position.x(), 0, m_host.width()),
                        std::clamp(position.y(), 0, m_host.height()));
    QObject::connect(&m_canvas.document(), &Document::replaced, &popup, &QWidget::close);
    QObject::connect(&m_canvas.document(), &Document::libraryChanged, &popup, &QWidget::close);
    QObject::connect(&m_canvas, &QObject::destroyed, &popup, &QWidget::close);
    popUp(popup, m_host.mapToGlobal(inside) - grip);
}

void Popups::pick(const QString& prompt, std::vector<Choice> choices, QPointF point,
                  const DroppedWire* wire) const {
    auto* picker = new Picker(prompt, std::move(choices), &m_host);
    if (wire != nullptr) {
        m_canvas.setPreview({.loose = wire->loose, .lifted = wire->lifted});
        QObject::connect(picker, &Picker::closed, &m_canvas, [&canvas = m_canvas] { canvas.setPreview({}); });
    }
    open(*picker, point);
}

void Popups::offerNodes(QPointF point) const {
    std::vector<Choice> choices;
    for (const NodeType& type : m_canvas.document().library().nodes) {
        choices.push_back(nodeChoice(type, [&canvas = m_canvas, name = type.name, point] {
            canvas.reveal(canvas.layout().bounds({{canvas.document().addNode(name, toPair(point))}}));
        }));
    }
    pick(Words::tr("Search nodes"), sorted(std::move(choices)), point);
}

void Popups::offerNodesOnWire(const Wire& wire, QPointF point) const {
    const Document& document = m_canvas.document();
    std::vector<Choice> choices;
    for (const NodeType& type : document.library().nodes) {
        Preset trial = document.preset();
        const std::string id = trial.add(type.name).id;
        if (insertOnWire(trial, document.library(), wire, id)) {
            choices.push_back(nodeChoice(type, [&canvas = m_canvas, name = type.name, wire, point] {
                addNodeOnWire(canvas, name, wire, point);
            }));
        }
    }
    pick(Words::tr("Search nodes that fit this wire"), sorted(std::move(choices)), point);
}

void Popups::offerEnds(const DroppedWire& wire) const {
    Document& document = m_canvas.document();
    const QString carried = toQt(carriedType(document.preset(), document.library(), wire.anchor));
    std::vector<Choice> choices;
    if (const Card* card = m_canvas.layout().card(wire.node)) {
        addPortChoices(choices, document, *card, wire.anchor, wire.lifted);
        pick(Words::tr("Search ports of type %1").arg(carried), std::move(choices), wire.point, &wire);
        return;
    }

    // Nearly every node has a parameter that takes a number, so those that work on one come first.
    std::vector<Choice> driven;
    Preset trial = document.preset();
    for (const NodeType& type : document.library().nodes) {
        const std::vector<Port> ports =
            portsTaking(trial, document.library(), wire.anchor, std::string(trial.add(type.name).id));
        trial.nodes.pop_back();
        if (ports.empty()) {
            continue;
        }
        const auto main = std::find_if(ports.begin(), ports.end(),
                                       [&](const Port& port) { return isMainPort(type, port.name); });
        const std::vector<Port> wanted = main != ports.end() ? std::vector{*main} : ports;
        Choice choice = nodeChoice(type, [self = *this, name = type.name, wanted, wire] {
            self.offerPortsOfNew(name, wanted, wire);
        });
        if (wire.anchor.output && type.name != "reroute") {
            choice.detail = wanted.size() == 1 ? translated(wanted.front().label) : "…";
        }
        (main != ports.end() ? choices : driven).push_back(std::move(choice));
    }
    choices = sorted(std::move(choices));
    std::stable_partition(choices.begin(), choices.end(),
                          [](const Choice& choice) { return choice.keywords != "reroute"; });
    std::ranges::move(sorted(std::move(driven)), std::back_inserter(choices));
    const QString prompt =
        wire.anchor.output ? Words::tr("Search nodes that take %1") : Words::tr("Search nodes that give %1");
    pick(prompt.arg(carried), std::move(choices), wire.point, &wire);
}

void Popups::offerPortsOfNew(const std::string& type, const std::vector<Port>& ports,
                             const DroppedWire& wire) const {
    std::vector<Choice> choices;
    choices.reserve(ports.size());
    for (const Port& port : ports) {
        choices.push_back(portChoice({}, port, [&canvas = m_canvas, type, name = port.name, wire] {
            addWiredNode(canvas, type, name, wire.anchor, wire.point);
        }));
    }
    if (choices.size() == 1) {
        choices.front().take();
    } else {
        pick(Words::tr("Search parameters to drive"), std::move(choices), wire.point, &wire);
    }
}

void Popups::offerTargets(const std::string& node) const {
    const Card& source = *m_canvas.layout().card(node);
    std::vector<Choice> choices;
    for (const CardRow& row : source.rows) {
        for (const Card& card : m_canvas.layout().cards) {
            if (row.kind == CardRow::Kind::Output) {
                addPortChoices(choices, m_canvas.document(), card, source.socket(row), {});
            }
        }
    }
    if (choices.empty()) {
        m_canvas.refuse(Words::tr("Nothing in the graph takes a new wire from %1").arg(source.title),
                        source.bounds.topRight());
    } else {
        pick(Words::tr("Wire %1 to").arg(source.title), std::move(choices), source.bounds.topRight());
    }
}

void Popups::offerWires(const std::string& node) const {
    std::vector<Choice> choices;
    for (const Link& link : m_canvas.layout().links) {
        const Wire& wire = link.wire;
        if (const bool leaves = wire.from.node == node; leaves || wire.to.node == node) {
            choices.push_back({leaves ? Words::tr("To") : Words::tr("From"),
                               toQt((leaves ? wire.to : wire.from).text()),
                               toQt((leaves ? wire.from : wire.to).member),
                               {},
                               toQt(wire.from.text() + " → " + wire.to.text()),
                               link.color,
                               [&canvas = m_canvas, wire] { canvas.select({}, wire); }});
        }
    }
    const QPointF point = m_canvas.layout().card(node)->bounds.topRight();
    if (choices.empty()) {
        m_canvas.refuse(Words::tr("This node has no wires"), point);
    } else {
        pick(Words::tr("Search wires"), sorted(std::move(choices)), point);
    }
}

void Popups::offerValues(const std::string& node) const {
    const Document& document = m_canvas.document();
    const QPointF point = m_canvas.layout().card(node)->bounds.center();
    const Result<const NodeType*> type = findType(document.preset(), document.library(), node);
    if (!type || (*type)->parameters.empty()) {
        m_canvas.refuse(Words::tr("This node has no values to edit"), point);
        return;
    }
    std::vector<Choice> choices;
    for (const ParameterType& parameter : (*type)->parameters) {
        const Value& value = shownValue(*document.preset().find(node), parameter);
        const Address address{node, parameter.name};
        choices.push_back({{},
                           translated(parameter.label),
                           parameter.kind == ValueKind::Text ? QString() : summary(parameter, value),
                           toQt(parameter.name),
                           translated(parameter.help),
                           Theme::nodeColor(**type),
                           [self = *this, address, point] { self.editValue(address, point); }});
    }
    pick(Words::tr("Search values"), std::move(choices), point);
}

void Popups::offerReplacements(const std::string& node) const {
    const Document& document = m_canvas.document();
    const Card& card = *m_canvas.layout().card(node);
    std::vector<Choice> choices;
    for (const NodeType* type : typesFitting(document.preset(), document.library(), node)) {
        Choice& choice = choices.emplace_back(nodeChoice(
            *type, [&canvas = m_canvas, node, name = type->name] { replaceNode(canvas, node, name); }));
        Preset trial = document.preset();
        const QStringList dropped =
            parametersIn(replaceType(trial, document.library(), node, type->name).value_or(Diagnostics()));
        if (!dropped.isEmpty()) {
            choice.detail = Words::tr("drops %1").arg(dropped.size());
            choice.help = Words::tr("Drops %1.").arg(dropped.join(", ")) + "\n" + choice.help;
        }
    }
    if (choices.empty()) {
        m_canvas.refuse(Words::tr("No other node has ports for the wires of %1").arg(card.title),
                        card.bounds.topRight());
    } else {
        pick(Words::tr("Replace %1 with").arg(card.title), sorted(std::move(choices)),
             card.bounds.topRight());
    }
}

void Popups::offerPlaces() const {
    const auto goTo = [this](const Part& part) {
        return [&canvas = m_canvas, part] {
            canvas.select(part);
            canvas.fitSelection();
        };
    };
    std::vector<Choice> choices;
    for (const Card& card : m_canvas.layout().cards) {
        const bool sound = card.problem.isEmpty();
        choices.push_back({sound ? Words::tr("Nodes") : Words::tr("Errors"),
                           card.title,
                           toQt(card.id),
                           {},
                           sound ? card.help : card.problem,
                           card.color,
                           goTo({{card.id}})});
    }
    for (const FrameBox& frame : m_canvas.layout().frames) {
        choices.push_back({Words::tr("Frames"),
                           frame.title,
                           {},
                           {},
                           frame.comment,
                           Theme::muted,
                           goTo({{}, {frame.index}})});
    }
    pick(Words::tr("Search this graph"), sorted(std::move(choices)),
         m_canvas.toPoint({m_canvas.width() / 3, 0}));
}

void Popups::editValue(const Address& parameter, QPointF point) const {
    // With the control under the mouse, ready to be dragged.
    constexpr QPoint grip(125, 38);
    Document& document = m_canvas.document();
    const Result<const ParameterType*> type = findParameter(document.preset(), document.library(), parameter);
    if (!type) {
        return;
    }
    const ValueKind kind = (*type)->kind;
    if (kind == ValueKind::Text || kind == ValueKind::Curve || kind == ValueKind::Ramp ||
        kind == ValueKind::Points || (*type)->syntax == "list") {
        document.select({parameter.node});
        document.requestEdit(parameter);
    } else {
        open(*new ValuePopup(document, parameter, &m_host), point, grip);
    }
}

void Popups::editFrame(size_t index, Gesture gesture) const {
    const FrameBox frame = FrameBox::of(m_canvas.document().preset().frames.at(index));
    auto* popup = new QFrame(&m_host);
    auto* title = new QLineEdit(frame.title);
    auto* comment = new QPlainTextEdit(frame.comment);
    title->setPlaceholderText(Words::tr("Title"));
    title->selectAll();
    comment->setPlaceholderText(Words::tr("Comment"));
    comment->setTabChangesFocus(true);
    comment->setFrameShape(QFrame::NoFrame);
    comment->setFixedSize(280, 84);

    auto* layout = new QVBoxLayout(popup);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(title);
    layout->addWidget(comment);
    popup->setFocusProxy(title);

    const auto apply = [&canvas = m_canvas, index, title, comment, gesture] {
        if (index < canvas.document().preset().frames.size()) {
            describeFrame(canvas, index, title->text(), comment->toPlainText(), gesture);
        }
    };
    QObject::connect(title, &QLineEdit::textChanged, popup, apply);
    QObject::connect(comment, &QPlainTextEdit::textChanged, popup, apply);
    QObject::connect(title, &QLineEdit::returnPressed, popup, &QWidget::close);
    new QShortcut(Qt::CTRL | Qt::Key_Return, popup, popup, &QWidget::close);
    open(*popup, frame.head().bottomLeft());
}

} // namespace seafire
