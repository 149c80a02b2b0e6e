#include "core/preset/conditions.h"

#include "core/preset/wiring.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

std::string stateOf(const Preset& preset, const Library& library, const Node& node, const std::string& name) {
    const NodeType* type = library.find(node.type);
    const ParameterType* parameter = type != nullptr ? findNamed(type->parameters, name) : nullptr;
    if (parameter == nullptr) {
        return driverOf(preset, library, {node.id, name}) != nullptr ? "wired" : "unwired";
    }
    const Value& set = type->valueOf(node, name);
    const Value& value = parameter->check(set) ? parameter->fallback : set;
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "on" : "off";
    }
    const auto* text = std::get_if<std::string>(&value);
    if (text != nullptr && parameter->kind != ValueKind::Choice) {
        return text->empty() ? "empty" : "named";
    }
    return text != nullptr ? *text : "";
}

} // namespace

bool hasEffect(const Preset& preset, const Library& library, const Node& node,
               const ParameterType& parameter) {
    return std::all_of(parameter.when.begin(), parameter.when.end(), [&](const auto& condition) {
        const auto& [name, states] = condition;
        return std::count(states.begin(), states.end(), stateOf(preset, library, node, name)) > 0;
    });
}

} // namespace seafire
