#include "app/cli/node_reference.h"

#include "core/json.h"
#include "core/text.h"

#include <fmt/core.h>

namespace seafire::cli {
namespace {

/// A studio's own help may hold any character.
std::string literal(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped += std::string_view("\\`*_[]<>|&#").find(letter) != std::string_view::npos ? "\\" : "";
        escaped += letter == '\n' ? ' ' : letter;
    }
    return escaped;
}

std::string anchorOf(const NodeType& type) {
    return lowerCase(replaced(type.name, "/", ""));
}

std::string defaultOf(const ParameterType& parameter) {
    constexpr size_t longestShown = 30;
    const std::string text = valueToJson(parameter.fallback).dump();
    const bool shown = text.size() <= longestShown && text != "\"\"";
    return literal(shown ? replaced(replaced(text, ",", ", "), "\"", "") +
                               (parameter.unit.empty() ? "" : " " + parameter.unit)
                         : "");
}

std::string allowedFor(const ParameterType& parameter) {
    if (parameter.hasRange()) {
        return fmt::format("{} to {}", formatNumber(parameter.min), formatNumber(parameter.max));
    }
    return literal(parameter.options.empty() ? std::string(kindName(parameter.kind))
                                             : join(parameter.options));
}

std::string portRows(const std::vector<Port>& ports, std::string_view way) {
    std::string rows;
    for (const Port& port : ports) {
        rows += fmt::format("| `{}` | {}{}{} | {} | {} |\n", port.name, way, port.required ? ", needed" : "",
                            port.many ? ", many" : "", literal(port.type), literal(port.help));
    }
    return rows;
}

std::string sectionOn(const NodeType& type) {
    std::string text =
        fmt::format("\n### {}\n\n**{}.** {}\n", type.name, literal(type.label), literal(type.help));
    if (const std::string rows = portRows(type.inputs, "in") + portRows(type.outputs, "out"); !rows.empty()) {
        text += "\n| Port | Way | Type | Meaning |\n|---|---|---|---|\n" + rows;
    }
    text += type.parameters.empty() ? "" : "\n| Parameter | Default | Takes | Meaning |\n|---|---|---|---|\n";
    for (const ParameterType& parameter : type.parameters) {
        text += fmt::format("| `{}`{}{} | {} | {} | {} |\n", parameter.name,
                            parameter.signalPort() ? " ~" : "", parameter.restarts ? " ↺" : "",
                            defaultOf(parameter), allowedFor(parameter), literal(parameter.help));
    }
    return text;
}

} // namespace

std::string nodeReference(const Library& library) {
    std::map<std::string, std::vector<const NodeType*>> categories;
    for (const NodeType& type : library.nodes) {
        categories[type.category].push_back(&type);
    }
    std::string contents;
    std::string sections;
    for (const auto& [category, types] : categories) {
        std::vector<std::string> links;
        sections += fmt::format("\n## {}\n", literal(category));
        for (const NodeType* type : types) {
            links.push_back(fmt::format("[{}](#{})", literal(type->label), anchorOf(*type)));
            sections += sectionOn(*type);
        }
        contents += fmt::format("| {} | {} |\n", literal(category), join(links));
    }
    return "# Node reference\n\nGenerated from the nodes' descriptions by `seafire-cli nodes --markdown`. A "
           "parameter marked ~ "
           "takes a signal,\nand a change to one marked ↺ restarts the liquid.\n\n| Category | Nodes "
           "|\n|---|---|\n" +
           contents + sections;
}

} // namespace seafire::cli
