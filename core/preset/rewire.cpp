#include "core/preset/rewire.h"

#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {

std::string carriedType(const Preset& preset, const Library& library, const WireEnd& end) {
    const Node* node = preset.find(end.address.node);
    const bool reroute = node != nullptr && node->type == "reroute";
    const auto given = [&](const Address& output) {
        return outputType(preset, library, output).value_or(std::string(anyType));
    };
    const auto taken = [&](const Address& input) {
        return inputPort(preset, library, input).value_or(Port{.type = std::string(anyType)}).type;
    };
    if (!reroute) {
        return end.output ? given(end.address) : taken(end.address);
    }
    const std::string upstream = given({node->id, "output"});
    return upstream != anyType ? upstream : taken({node->id, "input"});
}

std::vector<Port> portsTaking(const Preset& preset, const Library& library, const WireEnd& end,
                              const std::string& node) {
    const Node* found = preset.find(node);
    const NodeType* type = found != nullptr ? library.find(found->type) : nullptr;
    if (type == nullptr) {
        return {};
    }
    const std::string carried = carriedType(preset, library, end);
    std::vector<Port> ports = end.output ? type->allInputs() : type->outputs;
    std::erase_if(ports, [&](const Port& port) {
        const bool differs = port.type != carried && port.type != anyType && carried != anyType;
        return differs || refuseWire(preset, library, end.wireTo({node, port.name}));
    });
    return ports;
}

bool isMainPort(const NodeType& type, const std::string& port) {
    const ParameterType* parameter = findNamed(type.parameters, port);
    return parameter == nullptr || parameter->operand || findNamed(type.outputs, port) != nullptr;
}

bool insertOnWire(Preset& preset, const Library& library, const Wire& wire, const std::string& node) {
    const auto place = std::find(preset.wires.begin(), preset.wires.end(), wire) - preset.wires.begin();
    const Result<const NodeType*> type = findType(preset, library, node);
    if (!type || place == std::ssize(preset.wires)) {
        return false;
    }
    for (const Port& input : portsTaking(preset, library, {wire.from, true}, node)) {
        Preset led = preset;
        std::erase(led.wires, wire);
        if (!isMainPort(**type, input.name) || !connect(led, library, {wire.from, {node, input.name}})) {
            continue;
        }
        const std::vector<Port> outputs = portsTaking(led, library, {wire.to, false}, node);
        if (!outputs.empty()) {
            led.wires.insert(led.wires.begin() + std::min(place, std::ssize(led.wires)),
                             {{node, outputs.front().name}, wire.to});
            preset = std::move(led);
            return true;
        }
    }
    return false;
}

void dissolve(Preset& preset, const Library& library, const std::string& node) {
    const Result<const NodeType*> type = findType(preset, library, node);
    const std::optional<std::string> through = type ? passThroughInput(**type) : std::nullopt;
    const std::vector<Address> sources = through ? preset.sources({node, *through}) : std::vector<Address>();

    std::vector<Wire> wires;
    for (const Wire& wire : preset.wires) {
        if (wire.from.node != node) {
            wires.push_back(wire);
            continue;
        }
        const bool many = inputPort(preset, library, wire.to).value_or(Port()).many;
        for (const Address& source : sources) {
            const Wire joined{source, wire.to};
            if (std::count(preset.wires.begin(), preset.wires.end(), joined) == 0) {
                wires.push_back(joined);
            }
            if (!many) {
                break;
            }
        }
    }
    preset.wires = std::move(wires);
    preset.remove(node);
}

} // namespace seafire
