#include "core/preset/wiring.h"

#include "core/preset/validate.h"
#include "core/text.h"

#include <algorithm>
#include <deque>
#include <set>

namespace seafire {
namespace {

/// The type at the first real port that wires lead to from a reroute, against the flow or with it.
std::string typeBeyond(const Preset& preset, const Library& library, const std::string& reroute,
                       bool upstream) {
    std::set<std::string> seen = {reroute};
    for (std::deque<std::string> open = {reroute}; !open.empty(); open.pop_front()) {
        for (const Wire& wire : preset.wires) {
            if ((upstream ? wire.to : wire.from).node != open.front()) {
                continue;
            }
            const Address& end = upstream ? wire.from : wire.to;
            const Result<const NodeType*> type = findType(preset, library, end.node);
            const std::vector<Port> ports = !type      ? std::vector<Port>()
                                            : upstream ? (*type)->outputs
                                                       : (*type)->allInputs();
            const Port* port = findNamed(ports, end.member);
            if (port != nullptr && port->type != anyType) {
                return port->type;
            }
            if (port != nullptr && seen.insert(end.node).second) {
                open.push_back(end.node);
            }
        }
    }
    return std::string(anyType);
}

} // namespace

Result<std::string> outputType(const Preset& preset, const Library& library, const Address& output) {
    return findType(preset, library, output.node).and_then([&](const NodeType* type) -> Result<std::string> {
        const Port* port = findNamed(type->outputs, output.member);
        if (port == nullptr) {
            return failure(
                unknownName("output", output.member, namesOf(type->outputs)).on(output.node, output.member));
        }
        return port->type == anyType ? typeBeyond(preset, library, output.node, true) : port->type;
    });
}

Result<Port> inputPort(const Preset& preset, const Library& library, const Address& input) {
    return findType(preset, library, input.node).and_then([&](const NodeType* type) -> Result<Port> {
        if (const Port* port = findNamed(type->inputs, input.member)) {
            Port resolved = *port;
            resolved.type =
                port->type == anyType ? typeBeyond(preset, library, input.node, false) : port->type;
            return resolved;
        }
        const ParameterType* parameter = findNamed(type->parameters, input.member);
        if (parameter == nullptr) {
            return failure(
                unknownName("input", input.member, namesOf(type->allInputs())).on(input.node, input.member));
        }
        if (const std::optional<Port> port = parameter->signalPort()) {
            return *port;
        }
        return failure(
            problem("wire.no-signal", "takes no signal, because it must be known before a step begins")
                .on(input.node, input.member));
    });
}

std::optional<std::string> passThroughInput(const NodeType& type) {
    for (const Port& input : type.outputs.empty() ? std::vector<Port>() : type.allInputs()) {
        // A generator's rate is a number like its output, but nobody wants it handed on in its place.
        const ParameterType* parameter = findNamed(type.parameters, input.name);
        if (input.type == type.outputs.front().type && (parameter == nullptr || parameter->operand)) {
            return input.name;
        }
    }
    return std::nullopt;
}

const Node* driverOf(const Preset& preset, const Library& library, Address parameter) {
    // Bounded, because a file's wires may form a cycle.
    for (size_t hop = 0; hop < preset.nodes.size(); ++hop) {
        const std::vector<Address> sources = preset.sources(parameter);
        const Node* node = sources.empty() ? nullptr : preset.find(sources.front().node);
        const NodeType* type = node != nullptr ? library.find(node->type) : nullptr;
        if (type == nullptr || !(node->bypassed || node->type == "reroute")) {
            return node;
        }
        parameter = {node->id, passThroughInput(*type).value_or("")};
    }
    return nullptr;
}

const Node* viewOf(const Preset& preset, const Library& library) {
    const auto display = std::find_if(preset.nodes.begin(), preset.nodes.end(),
                                      [](const Node& node) { return node.type == "display"; });
    return display != preset.nodes.end() ? driverOf(preset, library, {display->id, "scene"}) : nullptr;
}

Preset flattened(Preset preset, const Library& library) {
    std::vector<std::pair<std::string, std::optional<std::string>>> skipped;
    for (const Node& node : preset.nodes) {
        if (node.bypassed || node.type == "reroute") {
            skipped.emplace_back(node.id, passThroughInput(*library.find(node.type)));
        }
    }
    for (const auto& [id, through] : skipped) {
        const std::vector<Address> sources =
            through ? preset.sources({id, *through}) : std::vector<Address>();
        std::vector<Wire> wires;
        for (const Wire& wire : preset.wires) {
            for (const Address& source : wire.from.node == id ? sources : std::vector{wire.from}) {
                wires.push_back({source, wire.to});
            }
        }
        preset.wires.clear();
        std::set<std::string> kept;
        std::copy_if(wires.begin(), wires.end(), std::back_inserter(preset.wires), [&](const Wire& wire) {
            return kept.insert(wire.from.text() + " " + wire.to.text()).second;
        });
        preset.remove(id);
    }
    return preset;
}

} // namespace seafire
