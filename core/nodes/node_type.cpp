#include "core/nodes/node_type.h"

#include "core/json.h"
#include "core/media/strokes.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr std::array<std::string_view, 11> kindNames = {
    "number", "integer", "toggle", "choice", "vector", "color", "ramp", "points", "file", "curve", "text"};
constexpr size_t maxListLength = 256;
constexpr double maxColor = 1000;
constexpr auto required = JsonReader::Need::Required;

std::optional<Diagnostic> checkShape(const ParameterType& parameter, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const auto* numbers = std::get_if<Numbers>(&value);
    const auto* ramp = std::get_if<Ramp>(&value);
    const auto* points = std::get_if<Points>(&value);
    const auto unless = [](bool holds, const Diagnostic& diagnostic) {
        return holds ? std::nullopt : std::optional(diagnostic);
    };
    const std::string found = compactJson(valueToJson(value));

    switch (parameter.kind) {
    case ValueKind::Number:
        return unless(number != nullptr, problem("value.number", "expected a number, found %1", found));
    case ValueKind::Integer:
        return unless(number != nullptr && *number == std::floor(*number),
                      problem("value.integer", "expected a whole number, found %1", found));
    case ValueKind::Toggle:
        return unless(std::holds_alternative<bool>(value),
                      problem("value.toggle", "expected true or false, found %1", found));
    case ValueKind::Choice:
        return unless(text != nullptr &&
                          std::count(parameter.options.begin(), parameter.options.end(), *text) > 0,
                      problem("value.choice", "%1 is not one of %2", found, join(parameter.options)));
    case ValueKind::Vector:
        return unless(numbers != nullptr && numbers->size() == parameter.dimensions(),
                      parameter.dimensions() == 3
                          ? problem("value.vector3", "expected three numbers, found %1", found)
                          : problem("value.vector", "expected two numbers, found %1", found));
    case ValueKind::Color:
        return unless(numbers != nullptr && numbers->size() == 3,
                      problem("value.color", "expected red, green and blue, found %1", found));
    case ValueKind::Ramp:
        return unless(
            ramp != nullptr && !ramp->empty() && ramp->size() <= maxListLength && ramp->front().at >= 0 &&
                ramp->back().at <= 1 &&
                std::is_sorted(ramp->begin(), ramp->end(),
                               [](const RampStop& a, const RampStop& b) { return a.at < b.at; }),
            problem("value.ramp", "expected 1 to %1 stops, with \"at\" rising from 0 to 1", maxListLength));
    case ValueKind::Points:
        return unless(points != nullptr && !points->empty() && points->size() <= maxListLength,
                      problem("value.points", "expected 1 to %1 points, each [x, y]", maxListLength));
    case ValueKind::Curve:
        return unless(
            points != nullptr && !points->empty() && points->size() <= maxListLength &&
                std::is_sorted(points->begin(), points->end(),
                               [](const auto& a, const auto& b) { return a[0] < b[0]; }),
            problem("value.curve", "expected 1 to %1 keys, each [x, y], with x rising", maxListLength));
    case ValueKind::Text:
        if (text != nullptr && parameter.syntax == "strokes") {
            const Result<std::vector<Stroke>> strokes = parseStrokes(*text);
            return strokes ? std::nullopt : std::optional(strokes.error().front());
        }
        return unless(text != nullptr, problem("value.text", "expected text, found %1", found));
    case ValueKind::File:
        return unless(text != nullptr, problem("value.file", "expected a file name, found %1", found));
    }
    return std::nullopt;
}

Numbers componentsOf(const Value& value) {
    Numbers components;
    if (const auto* number = std::get_if<double>(&value)) {
        components = {*number};
    } else if (const auto* numbers = std::get_if<Numbers>(&value)) {
        components = *numbers;
    } else if (const auto* ramp = std::get_if<Ramp>(&value)) {
        for (const RampStop& stop : *ramp) {
            components.insert(components.end(), stop.color.begin(), stop.color.end());
        }
    } else if (const auto* points = std::get_if<Points>(&value)) {
        for (const auto& point : *points) {
            components.insert(components.end(), point.begin(), point.end());
        }
    }
    return components;
}

/// Names become GLSL identifiers, where a double underscore is reserved.
std::string readName(JsonReader& reader) {
    std::string name = reader.text("name", required);
    if (!isIdentifier(name) || name.starts_with('_') || name.find("__") != std::string::npos) {
        reader.report("name",
                      problem("node.name", "\"%1\" cannot be a name: use letters, digits and _", name));
    }
    return name;
}

/// "flow_cells" reads "Flow cells" unless the description says otherwise.
std::string readLabel(JsonReader& reader, const std::string& name) {
    std::string label = reader.text("label");
    if (label.empty() && !name.empty()) {
        label = replaced(replaced(name, "_", " "), "color", "colour");
        label[0] = static_cast<char>(label[0] >= 'a' && label[0] <= 'z' ? label[0] - 'a' + 'A' : label[0]);
    }
    return label;
}

std::array<double, 2> readRange(JsonReader& reader, const std::string& key, std::array<double, 2> fallback) {
    const Json& range = reader.list(key);
    if (range.size() == 2 && range[0].is_number() && range[1].is_number() && range[0] < range[1]) {
        return range.get<std::array<double, 2>>();
    }
    if (!range.empty()) {
        reader.report(key, problem("node.range", "expected [least, greatest]"));
    }
    return fallback;
}

void checkRoles(JsonReader& reader, const ParameterType& parameter) {
    const bool file = parameter.kind == ValueKind::File;
    const bool outlined = file || parameter.kind == ValueKind::Points || parameter.syntax == "strokes";
    const bool pictured = parameter.texture == "color" || parameter.texture == "height";
    if (!parameter.texture.empty() && !(pictured && file) && !(parameter.texture == "distance" && outlined)) {
        reader.report(
            "texture",
            problem("node.texture",
                    "a file can be a \"color\" or a \"height\"; a file, points or strokes a \"distance\""));
    }
    const bool known =
        parameter.syntax == "glsl" || parameter.syntax == "strokes" || parameter.syntax == "csv";
    const bool listed = parameter.syntax == "list" && file && parameter.texture.empty();
    if (!parameter.syntax.empty() && !(known && parameter.kind == ValueKind::Text) && !listed) {
        reader.report(
            "syntax",
            problem("node.syntax",
                    "text can have the syntax \"glsl\", \"strokes\" or \"csv\", and a file \"list\""));
    }
    if (parameter.clock && parameter.kind != ValueKind::Number) {
        reader.report("clock", problem("node.clock", "only a number can be the rate of a clock"));
    }
}

ParameterType readParameter(JsonReader& reader) {
    ParameterType parameter{readName(reader)};
    parameter.label = readLabel(reader, parameter.name);
    parameter.group = reader.text("group");
    parameter.help = reader.text("help", required);
    parameter.unit = reader.text("unit");
    parameter.options = reader.texts("options");
    parameter.logarithmic = reader.flag("log");
    parameter.key = reader.flag("key");
    parameter.restarts = reader.flag("restarts");
    parameter.fixed = reader.flag("fixed");
    parameter.operand = reader.flag("operand");
    parameter.clock = reader.flag("clock");
    parameter.syntax = reader.text("syntax");
    parameter.texture = reader.text("texture");
    reader.each("when", [&](JsonReader& condition) {
        parameter.when[condition.text("name", required)] = condition.texts("is");
    });

    const std::string kind = reader.text("kind", required);
    const auto index =
        static_cast<size_t>(std::find(kindNames.begin(), kindNames.end(), kind) - kindNames.begin());
    if (index == kindNames.size()) {
        reader.report("kind", problem("value.choice", "%1 is not one of %2", kind,
                                      join({kindNames.begin(), kindNames.end()})));
    }
    parameter.kind = static_cast<ValueKind>(index % kindNames.size());
    parameter.structural =
        reader.flag("structural") || parameter.restarts || parameter.kind == ValueKind::Choice;
    if (!std::all_of(parameter.options.begin(), parameter.options.end(),
                     [](const std::string& option) { return isIdentifier(replaced(option, "-", "_")); })) {
        reader.report("options", problem("node.option", "an option holds only letters, digits, - and _"));
    }

    const bool colored = parameter.kind == ValueKind::Color || parameter.kind == ValueKind::Ramp;
    const auto range = readRange(reader, "range", {0, colored ? maxColor : 1});
    const auto slider = readRange(reader, "slider", range);
    parameter.min = range[0];
    parameter.max = range[1];
    parameter.softMin = slider[0];
    parameter.softMax = slider[1];
    if (parameter.logarithmic && parameter.softMin <= 0) {
        reader.report("log", problem("node.log", "a logarithmic slider must start above zero"));
    }

    checkRoles(reader, parameter);

    if (const Json* fallback = reader.member("default", required)) {
        parameter.fallback = valueFromJson(*fallback).value_or(Numbers());
        if (const std::optional<Diagnostic> unfit = parameter.check(parameter.fallback)) {
            reader.report("default", *unfit);
        }
    }
    return parameter;
}

Port readPort(JsonReader& reader) {
    Port port{readName(reader)};
    port.label = readLabel(reader, port.name);
    port.help = reader.text("help");
    port.type = reader.text("type", required);
    port.many = reader.flag("many");
    port.required = reader.flag("required");
    return port;
}

} // namespace

std::string_view kindName(ValueKind kind) {
    return kindNames.at(static_cast<size_t>(kind));
}

std::optional<Diagnostic> ParameterType::check(const Value& value) const {
    if (std::optional<Diagnostic> misshapen = checkShape(*this, value)) {
        return misshapen;
    }
    for (const double component : componentsOf(value)) {
        if (!(component >= min && component <= max)) {
            return problem("value.range", "%1 is out of range: use %2 to %3%4", component, min, max,
                           unit.empty() ? "" : " " + unit);
        }
    }
    return std::nullopt;
}

size_t ParameterType::dimensions() const {
    const auto* numbers = std::get_if<Numbers>(&fallback);
    return numbers != nullptr && numbers->size() == 3 ? 3 : 2;
}

std::optional<Port> ParameterType::signalPort() const {
    const bool drivable = kind == ValueKind::Number || kind == ValueKind::Vector || kind == ValueKind::Color;
    if (!drivable || structural || fixed) {
        return std::nullopt;
    }
    return Port{name, label, help,
                kind == ValueKind::Vector && dimensions() == 3 ? "vector3" : std::string(kindName(kind))};
}

std::vector<Port> NodeType::allInputs() const {
    std::vector<Port> ports = inputs;
    for (const ParameterType& parameter : parameters) {
        if (const std::optional<Port> port = parameter.signalPort()) {
            ports.push_back(*port);
        }
    }
    return ports;
}

const Value& NodeType::valueOf(const Node& node, std::string_view parameter) const {
    if (const auto set = node.values.find(std::string(parameter)); set != node.values.end()) {
        return set->second;
    }
    const ParameterType* described = findNamed(parameters, parameter);
    if (described == nullptr) {
        throw std::logic_error(name + " has no parameter " + std::string(parameter));
    }
    return described->fallback;
}

Result<NodeType> parseNodeType(std::string_view json) {
    const Result<Json> parsed = parseJson(json);
    if (!parsed) {
        return failure(parsed.error());
    }
    Diagnostics problems;
    JsonReader file(*parsed, "", problems);
    NodeType type{file.text("type", required), file.text("label", required), file.text("category", required),
                  file.text("help", required)};
    for (const std::string_view part : split(type.name, '/')) {
        if (!isIdentifier(replaced(std::string(part), "-", "_"))) {
            file.report("type", problem("node.type", "a type is written like \"force/curl-noise\""));
        }
    }
    file.each("inputs", [&](JsonReader& reader) { type.inputs.push_back(readPort(reader)); });
    file.each("outputs", [&](JsonReader& reader) { type.outputs.push_back(readPort(reader)); });
    file.each("parameters", [&](JsonReader& reader) {
        ParameterType parameter = readParameter(reader);
        if (findNamed(type.parameters, parameter.name) != nullptr ||
            findNamed(type.inputs, parameter.name) != nullptr) {
            reader.report("name", problem("node.repeated", "two parameters or inputs are named \"%1\"",
                                          parameter.name));
        }
        type.parameters.push_back(std::move(parameter));
    });
    file.finish();
    if (!problems.empty()) {
        return failure(problems);
    }
    return type;
}

} // namespace seafire
