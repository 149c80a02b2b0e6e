#include "core/preset/preset.h"

#include "core/text.h"

#include <algorithm>
#include <utility>

namespace seafire {

std::optional<Address> Address::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '.');
    if (parts.size() != 2 || parts[0].empty() || parts[1].empty()) {
        return std::nullopt;
    }
    return Address{std::string(parts[0]), std::string(parts[1])};
}

const Node* Preset::find(std::string_view id) const {
    const auto found =
        std::find_if(nodes.begin(), nodes.end(), [&](const Node& node) { return node.id == id; });
    return found == nodes.end() ? nullptr : &*found;
}

Node* Preset::find(std::string_view id) {
    return const_cast<Node*>(std::as_const(*this).find(id));
}

Node& Preset::add(const std::string& type) {
    const std::string stem = replaced(std::string(split(type, '/').back()), "-", "_");
    std::string id = stem;
    for (int number = 2; find(id) != nullptr; ++number) {
        id = stem + std::to_string(number);
    }
    return nodes.emplace_back(Node{id, type});
}

void Preset::remove(const std::string& id) {
    std::erase_if(wires, [&](const Wire& wire) { return wire.from.node == id || wire.to.node == id; });
    for (Control& control : controls) {
        std::erase_if(control.targets, [&](const Address& target) { return target.node == id; });
    }
    std::erase_if(controls, [](const Control& control) { return control.targets.empty(); });
    for (Tier& tier : tiers) {
        std::erase_if(tier.values, [&](const auto& entry) { return entry.first.starts_with(id + "."); });
    }
    // Last, because `id` may be the node's own.
    if (const Node* node = find(id)) {
        nodes.erase(nodes.begin() + (node - nodes.data()));
    }
}

std::vector<Address> Preset::sources(const Address& input) const {
    std::vector<Address> outputs;
    for (const Wire& wire : wires) {
        if (wire.to == input) {
            outputs.push_back(wire.from);
        }
    }
    return outputs;
}

} // namespace seafire
