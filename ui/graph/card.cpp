#include "ui/graph/card.h"

#include "core/preset/conditions.h"
#include "core/preset/curve.h"
#include "core/preset/ramp.h"
#include "core/preset/wiring.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/theme/hdr_color.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QCoreApplication>

namespace seafire {
namespace {

using Kind = CardRow::Kind;

constexpr double thumbnailSide = 60;
constexpr double meterHeight = 40;
constexpr double plotRowHeight = 44;
constexpr double previewMargin = 4;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Card)
};

QVariantList swatchOf(const Value& value) {
    constexpr int rampSamples = 24;
    QVariantList swatch;
    if (const auto* ramp = std::get_if<Ramp>(&value)) {
        for (int index = 0; index < rampSamples; ++index) {
            swatch += HdrColor::split(sampleRamp(*ramp, index / (rampSamples - 1.0))).tint;
        }
    } else if (const auto* rgb = std::get_if<Numbers>(&value); rgb != nullptr && rgb->size() == 3) {
        swatch += HdrColor::split({rgb->at(0), rgb->at(1), rgb->at(2)}).tint;
    }
    return swatch;
}

QPolygonF curvePlot(const Points& keys, const Node& node, const NodeType& type) {
    constexpr int samples = 64;
    const ParameterType* choice = findNamed(type.parameters, "interpolation");
    const auto* name = choice != nullptr ? std::get_if<std::string>(&shownValue(node, *choice)) : nullptr;
    const Interpolation interpolation = name != nullptr ? parseInterpolation(*name) : Interpolation::Smooth;
    std::vector<double> values(keys.empty() ? 0 : samples + 1);
    for (size_t index = 0; index < values.size(); ++index) {
        const double x = std::lerp(keys.front()[0], keys.back()[0], static_cast<double>(index) / samples);
        values[index] = sampleCurve(keys, x, interpolation);
    }
    return plotOf(values);
}

QString textSummary(const ParameterType& parameter, const std::string& text) {
    const QStringList lines = toQt(text).trimmed().split('\n');
    if (lines.front().isEmpty()) {
        return Words::tr("empty");
    }
    if (parameter.syntax.empty()) {
        return lines.front();
    }
    if (parameter.syntax == "strokes") {
        return lines.size() == 1 ? Words::tr("1 stroke") : Words::tr("%1 strokes").arg(lines.size());
    }
    return lines.size() == 1 ? Words::tr("1 line") : Words::tr("%1 lines").arg(lines.size());
}

CardRow portRow(Kind kind, const Port& port) {
    const QString help =
        port.many ? Words::tr("Type: %1. Takes any number of wires.") : Words::tr("Type: %1.");
    return {.kind = kind,
            .name = port.name,
            .label = translated(port.label),
            .help = (translated(port.help) + "\n" + help.arg(toQt(port.type))).trimmed(),
            .type = port.type,
            .color = Theme::portColor(port.type),
            .many = port.many};
}

CardRow valueRow(const Node& node, const NodeType& type, const ParameterType& parameter, const Wire* driver) {
    const std::optional<Port> port = parameter.signalPort();
    CardRow row = port ? portRow(Kind::Value, *port)
                       : CardRow{.name = parameter.name,
                                 .label = translated(parameter.label),
                                 .help = translated(parameter.help)};
    const Value& value = shownValue(node, parameter);
    if (port && driver != nullptr) {
        row.value = toQt(driver->from.node);
    } else if (parameter.kind == ValueKind::Curve) {
        row.plot = curvePlot(std::get<Points>(value), node, type);
    } else if (parameter.kind == ValueKind::Text) {
        row.value = textSummary(parameter, std::get<std::string>(value));
    } else {
        row.value = summary(parameter, value);
        row.swatch = parameter.kind == ValueKind::Vector ? QVariantList() : swatchOf(value);
    }
    return row;
}

/// Code and paintings are the substance of their nodes, as is any text that was filled in.
bool isShown(const Node& node, const ParameterType& parameter) {
    return parameter.key || (parameter.kind == ValueKind::Text &&
                             (parameter.syntax != "csv" || node.values.contains(parameter.name)));
}

void addRows(Card& card, const Node& node, const std::vector<Wire>& wires, const Preset& preset,
             const Library& library) {
    const NodeType& type = *library.find(node.type);
    for (const Port& port : type.outputs) {
        card.rows.push_back(portRow(Kind::Output, port));
    }
    for (const Port& port : type.inputs) {
        card.rows.push_back(portRow(Kind::Input, port));
    }
    for (const ParameterType& parameter : type.parameters) {
        const auto driver = std::find_if(wires.begin(), wires.end(), [&](const Wire& wire) {
            return wire.to.node == node.id && wire.to.member == parameter.name;
        });
        if ((isShown(node, parameter) && hasEffect(preset, library, node, parameter)) ||
            driver != wires.end()) {
            card.rows.push_back(valueRow(node, type, parameter, driver != wires.end() ? &*driver : nullptr));
        }
    }
}

void markWired(Card& card, const std::string& name, bool output) {
    const CardRow* known = card.row(name, output);
    CardRow& row =
        known != nullptr
            ? card.rows[known - card.rows.data()]
            : card.rows.emplace_back(CardRow{output ? Kind::Output : Kind::Input, name, toQt(name)});
    if (row.type.empty()) {
        row.type = anyType;
        row.color = Theme::portColor(anyType);
    }
    row.wired = true;
}

/// A value has a wide place for its meter. Other leaves, a liquid and the solvers that own a buffer have
/// a thumbnail.
QRectF previewOf(const NodeType& type) {
    constexpr double top = metrics::headerHeight + previewMargin;
    constexpr std::array<std::string_view, 6> buffered = {"tracking", "flow",  "glow",
                                                          "surface",  "water", "liquid"};
    const Port output = type.outputs.empty() ? Port() : type.outputs.front();
    if (output.carriesValue() && type.inputs.empty() && !type.name.starts_with("terrain/")) {
        return {12, top, 132, meterHeight};
    }
    const bool pictured = type.isLeaf() || std::count(buffered.begin(), buffered.end(), output.type) > 0;
    // A long name on one side pushes it towards the other.
    const auto push = [](const std::vector<Port>& ports) {
        return std::ranges::any_of(ports, [](const Port& port) { return port.label.size() > 10; }) ? 20 : 0;
    };
    return pictured ? QRectF(84 + push(type.inputs) - push(type.outputs), top, thumbnailSide, thumbnailSide)
                    : QRectF();
}

/// Inputs run down the left and outputs down the right, so a chain of first ports is one straight line.
void placeRows(Card& card) {
    const auto has = [&](Kind kind) {
        return std::any_of(card.rows.begin(), card.rows.end(),
                           [&](const CardRow& row) { return row.kind == kind; });
    };
    const double middle = metrics::cardWidth * (!has(Kind::Input) ? 0 : has(Kind::Output) ? 0.5 : 1);
    QRectF input(0, metrics::headerHeight, middle, metrics::rowHeight);
    QRectF output(middle, metrics::headerHeight, metrics::cardWidth - middle, metrics::rowHeight);
    if (!card.preview.isEmpty()) {
        input.setRight(card.preview.left());
        output.setLeft(card.preview.right());
    }
    for (CardRow& row : card.rows) {
        if (row.kind != Kind::Value) {
            QRectF& next = row.kind == Kind::Input ? input : output;
            row.area = next;
            next.translate(0, metrics::rowHeight);
        }
    }
    double bottom = std::max({input.top(), output.top(), card.preview.bottom() + previewMargin});
    for (CardRow& row : card.rows) {
        if (row.kind == Kind::Value) {
            row.area = {0, bottom, metrics::cardWidth,
                        row.plot.isEmpty() ? metrics::rowHeight : plotRowHeight};
            bottom = row.area.bottom();
        }
    }
    card.bounds.setSize({metrics::cardWidth, bottom + metrics::footHeight});
}

void shapeKnot(Card& card, const std::string& type) {
    card.color = Theme::portColor(type);
    card.bounds.setSize(metrics::knotSize);
    for (CardRow& row : card.rows) {
        row.area = card.bounds;
        row.type = type;
        row.color = card.color;
    }
}

} // namespace

Card Card::of(const Node& node, const std::vector<Wire>& wires, const Preset& preset,
              const Library& library) {
    Card card{.id = node.id, .knot = node.type == "reroute", .bypassed = node.bypassed};
    if (const NodeType* type = library.find(node.type)) {
        card.title = translated(type->label);
        card.help = translated(type->help);
        card.color = Theme::nodeColor(*type);
        card.preview = previewOf(*type);
        addRows(card, node, wires, preset, library);
    } else {
        card.title = toQt(node.type);
        card.help = Words::tr("No node of this type is installed. Its values and wires are kept.");
        card.color = Theme::faint;
        card.unknown = true;
    }
    for (const Wire& wire : wires) {
        if (wire.from.node == node.id) {
            markWired(card, wire.from.member, true);
        }
        if (wire.to.node == node.id) {
            markWired(card, wire.to.member, false);
        }
    }
    if (card.knot) {
        shapeKnot(card, carriedType(preset, library, {{node.id, "output"}, true}));
    } else {
        placeRows(card);
    }
    return card;
}

const CardRow* Card::row(const std::string& name, bool output) const {
    const auto found = std::find_if(rows.begin(), rows.end(), [&](const CardRow& row) {
        return row.name == name && (row.kind == Kind::Output) == output;
    });
    return found == rows.end() ? nullptr : &*found;
}

Socket Card::socket(const CardRow& row) const {
    const bool output = row.kind == Kind::Output;
    const QPointF offset(output ? bounds.width() : 0, row.area.center().y());
    return {{{id, row.name}, output}, bounds.topLeft() + offset, row.color};
}

QPolygonF plotOf(const std::vector<double>& values) {
    QPolygonF plot;
    if (values.size() < 2) {
        return plot;
    }
    const auto [least, greatest] = std::minmax_element(values.begin(), values.end());
    for (const double value : values) {
        plot << QPointF(static_cast<double>(plot.size()) / static_cast<double>(values.size() - 1),
                        *greatest > *least ? (*greatest - value) / (*greatest - *least) : 0.5);
    }
    return plot;
}

} // namespace seafire
