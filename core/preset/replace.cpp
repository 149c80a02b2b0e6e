#include "core/preset/replace.h"

#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

bool meanTheSame(const ParameterType& a, const ParameterType& b) {
    const auto meaning = [](const ParameterType& parameter) {
        return std::tuple(parameter.label, parameter.kind, parameter.unit, parameter.syntax,
                          parameter.kind == ValueKind::Vector ? parameter.dimensions() : 0);
    };
    return meaning(a) == meaning(b);
}

/// A node on its way to another type.
class Replacement {
public:
    Replacement(const Library& library, const Node& node, const NodeType& type)
        : m_library(library), m_id(node.id), m_old(library.find(node.type)), m_new(type) {}

    /// The preset's wires as they will be, or the first that has no port to go to.
    [[nodiscard]] Result<std::vector<Wire>> rewired(const Preset& preset) const {
        std::vector<Wire> wires;
        for (Wire wire : preset.wires) {
            if (wire.to.node == m_id && !isSignal(wire) && !takes(preset, wire)) {
                return failure(problem("replace.input", "%1 has no such input for the wire from %2",
                                       m_new.label, wire.from.text())
                                   .on(m_id, wire.to.member));
            }
            if (wire.from.node == m_id) {
                const Port* output = outputFor(preset, wire);
                // Two outputs that become one cannot both feed the same input.
                if (output == nullptr || std::ranges::count(wires, Wire{{m_id, output->name}, wire.to}) > 0) {
                    return failure(problem("replace.output", "%1 has no such output for the wire to %2",
                                           m_new.label, wire.to.text())
                                       .on(m_id, wire.from.member));
                }
                wire.from.member = output->name;
            }
            wires.push_back(std::move(wire));
        }
        return wires;
    }

    /// Removes whatever names a parameter that the new type cannot take over, and says what that was.
    Diagnostics dropOrphans(Preset& preset) const {
        Diagnostics dropped;
        const auto drops = [&](bool kept, const std::string& parameter, const Diagnostic& loss) {
            if (!kept) {
                dropped.push_back(loss.on(m_id, parameter));
            }
            return !kept;
        };
        std::erase_if(preset.find(m_id)->values, [&](const auto& entry) {
            return drops(suits(entry.first, entry.second), entry.first,
                         problem("replace.value", "its value does not carry over to %1", m_new.label));
        });
        std::erase_if(preset.wires, [&](const Wire& wire) {
            return wire.to.node == m_id && isSignal(wire) &&
                   drops(isDrivable(wire.to.member), wire.to.member,
                         problem("replace.signal", "its signal from %1 does not carry over to %2",
                                 wire.from.node, m_new.label));
        });
        for (Control& control : preset.controls) {
            std::erase_if(control.targets, [&](const Address& target) {
                return target.node == m_id &&
                       drops(heirOf(target.member) != nullptr, target.member,
                             problem("replace.control", "its control \"%1\" does not carry over to %2",
                                     control.name, m_new.label));
            });
        }
        std::erase_if(preset.controls, [](const Control& control) { return control.targets.empty(); });
        for (Tier& tier : preset.tiers) {
            std::erase_if(tier.values, [&](const auto& entry) {
                const Address target = Address::parse(entry.first).value_or(Address());
                return target.node == m_id &&
                       drops(suits(target.member, entry.second), target.member,
                             problem("replace.tier", "its value in the tier \"%1\" does not carry over to %2",
                                     tier.name, m_new.label));
            });
        }
        return dropped;
    }

private:
    /// Of a type that is not installed, only the names are known.
    [[nodiscard]] const ParameterType* heirOf(const std::string& name) const {
        const ParameterType* heir = findNamed(m_new.parameters, name);
        if (heir == nullptr || m_old == nullptr) {
            return heir;
        }
        const ParameterType* own = findNamed(m_old->parameters, name);
        return own != nullptr && meanTheSame(*own, *heir) ? heir : nullptr;
    }

    [[nodiscard]] bool suits(const std::string& name, const Value& value) const {
        const ParameterType* heir = heirOf(name);
        return heir != nullptr && !heir->check(value);
    }

    [[nodiscard]] bool isDrivable(const std::string& name) const {
        const ParameterType* heir = heirOf(name);
        return heir != nullptr && heir->signalPort();
    }

    [[nodiscard]] bool isSignal(const Wire& wire) const {
        return findNamed((m_old != nullptr ? *m_old : m_new).parameters, wire.to.member) != nullptr;
    }

    /// By name, since two inputs of one type may do quite different things.
    [[nodiscard]] bool takes(const Preset& preset, const Wire& wire) const {
        const Port* input = findNamed(m_new.inputs, wire.to.member);
        const std::string given = outputType(preset, m_library, wire.from).value_or(std::string(anyType));
        return input != nullptr && (input->type == given || given == anyType) &&
               (input->many || preset.sources(wire.to).size() == 1);
    }

    /// The output of the same name, or else the only one that gives what the wire carries.
    [[nodiscard]] const Port* outputFor(const Preset& preset, const Wire& wire) const {
        const std::string taken =
            inputPort(preset, m_library, wire.to).value_or(Port{.type = std::string(anyType)}).type;
        const auto gives = [&](const Port& output) { return output.type == taken || taken == anyType; };
        if (const Port* named = findNamed(m_new.outputs, wire.from.member);
            named != nullptr && gives(*named)) {
            return named;
        }
        return std::ranges::count_if(m_new.outputs, gives) == 1 ? &*std::ranges::find_if(m_new.outputs, gives)
                                                                : nullptr;
    }

    const Library& m_library;
    std::string m_id;
    const NodeType* m_old;
    const NodeType& m_new;
};

} // namespace

Result<Diagnostics> replaceType(Preset& preset, const Library& library, const std::string& node,
                                const std::string& type) {
    Node* replaced = preset.find(node);
    const NodeType* wanted = library.find(type);
    if (replaced == nullptr) {
        return failure(findType(preset, library, node).error());
    }
    if (wanted == nullptr) {
        std::vector<std::string> fitting = {replaced->type};
        for (const NodeType* other : typesFitting(preset, library, node)) {
            fitting.push_back(other->name);
        }
        return failure(unknownName("node type", type, fitting).on(node));
    }
    if (replaced->type == type) {
        return Diagnostics();
    }
    const Replacement replacement(library, *replaced, *wanted);
    return replacement.rewired(preset).map([&](std::vector<Wire> wires) {
        preset.wires = std::move(wires);
        replaced->type = type;
        return replacement.dropOrphans(preset);
    });
}

std::vector<const NodeType*> typesFitting(const Preset& preset, const Library& library,
                                          const std::string& node) {
    std::vector<const NodeType*> types;
    const Node* own = preset.find(node);
    for (const NodeType& type : library.nodes) {
        if (own != nullptr && type.name != own->type && Replacement(library, *own, type).rewired(preset)) {
            types.push_back(&type);
        }
    }
    return types;
}

} // namespace seafire
