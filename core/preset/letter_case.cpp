#include "core/preset/letter_case.h"

#include "core/preset/preset_file.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

using Names = std::vector<std::string>;
using Values = std::map<std::string, Value>;

std::string respelt(const std::string& name, const Names& known) {
    if (std::count(known.begin(), known.end(), name) > 0) {
        return name;
    }
    const auto alike = [&name, lower = lowerCase(name)](const std::string& other) {
        return other.size() == name.size() && lowerCase(other) == lower;
    };
    return std::count_if(known.begin(), known.end(), alike) == 1
               ? *std::find_if(known.begin(), known.end(), alike)
               : name;
}

class Speller {
public:
    Speller(const Preset& preset, const Library& library) {
        for (const Node& node : preset.nodes) {
            m_ids.push_back(node.id);
            m_types[node.id] = library.find(node.type);
        }
    }

    void respell(Address& address, bool isOutput) const {
        if (!m_types.contains(address.node)) {
            address.node = respelt(address.node, m_ids);
        }
        if (const NodeType* type = typeOf(address.node)) {
            Names members = namesOf(isOutput ? type->outputs : type->inputs);
            for (const ParameterType& parameter : type->parameters) {
                members.push_back(isOutput ? "" : parameter.name);
            }
            address.member = respelt(address.member, members);
        }
    }

    /// The keys name parameters of `node`, or without one, whole addresses.
    [[nodiscard]] Values respell(const Values& values, const std::string& node = {}) const {
        Values known;
        for (auto [key, value] : values) {
            Address address = node.empty() ? Address::parse(key).value_or(Address()) : Address{node, key};
            respell(address, false);
            const NodeType* type = typeOf(address.node);
            const ParameterType* parameter =
                type != nullptr ? findNamed(type->parameters, address.member) : nullptr;
            if (auto* choice = std::get_if<std::string>(&value); choice != nullptr && parameter != nullptr) {
                *choice = respelt(*choice, parameter->options);
            }
            // Of two spellings of one name, the wrong one stays, and is reported.
            const std::string name = node.empty() ? address.text() : address.member;
            known[parameter == nullptr || values.contains(name) || known.contains(name) ? key : name] = value;
        }
        return known;
    }

private:
    [[nodiscard]] const NodeType* typeOf(const std::string& id) const {
        const auto found = m_types.find(id);
        return found != m_types.end() ? found->second : nullptr;
    }

    Names m_ids;
    std::map<std::string, const NodeType*> m_types;
};

} // namespace

Preset withKnownCase(Preset preset, const Library& library) {
    const Names types = namesOf(library.nodes);
    for (Node& node : preset.nodes) {
        node.type = respelt(node.type, types);
    }
    const Speller speller(preset, library);
    for (Node& node : preset.nodes) {
        node.values = speller.respell(node.values, node.id);
    }
    for (Wire& wire : preset.wires) {
        speller.respell(wire.from, true);
        speller.respell(wire.to, false);
    }
    for (Control& control : preset.controls) {
        for (Address& target : control.targets) {
            speller.respell(target, false);
        }
    }
    for (Tier& tier : preset.tiers) {
        tier.values = speller.respell(tier.values);
    }
    return preset;
}

Result<Preset> openPreset(const Path& file, const Library& library) {
    return loadPreset(file).map([&](Preset preset) { return withKnownCase(std::move(preset), library); });
}

} // namespace seafire
