#pragma once

#include "core/preset/value.h"

#include <map>
#include <optional>

namespace seafire {

struct Node {
    std::string id; ///< An identifier, unique in its preset.
    std::string type;
    std::array<double, 2> position{};    ///< On the editor's canvas.
    std::map<std::string, Value> values; ///< A parameter that is missing here has its default.
    bool bypassed = false;

    bool operator==(const Node&) const = default;
};

/// A port or a parameter of a node, written "node.member".
struct Address {
    std::string node;
    std::string member;

    static std::optional<Address> parse(std::string_view text);
    [[nodiscard]] std::string text() const { return node + "." + member; }

    bool operator==(const Address&) const = default;
};

struct Wire {
    Address from; ///< An output.
    Address to;   ///< An input, or a parameter that takes a signal.

    bool operator==(const Wire&) const = default;
};

/// A name under which users, scripts and engines see one or more parameters. It shows the first's value.
struct Control {
    std::string name;
    std::vector<Address> targets;

    bool operator==(const Control&) const = default;
};

/// A titled box behind nodes on the canvas.
struct Frame {
    std::string title;
    std::string comment;
    std::array<double, 2> position{};
    std::array<double, 2> size{};

    bool operator==(const Frame&) const = default;
};

/// Values that trade quality for speed, and that stand in for the preset's own when the tier is chosen.
struct Tier {
    std::string name;
    std::map<std::string, Value> values; ///< By "node.parameter".

    bool operator==(const Tier&) const = default;
};

/// The contents of a .seafire file. It may be invalid as a graph: see validate().
struct Preset {
    std::string name;
    std::string description;
    std::vector<Control> controls;
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    std::vector<Frame> frames;
    std::vector<Tier> tiers;

    [[nodiscard]] const Node* find(std::string_view id) const;
    [[nodiscard]] Node* find(std::string_view id);

    /// Adds a node at its defaults, with an unused id made from its type.
    Node& add(const std::string& type);
    /// Removes a node with its wires, and the controls that it leaves without a target.
    void remove(const std::string& id);

    /// The outputs that are wired to an input, in wire order.
    [[nodiscard]] std::vector<Address> sources(const Address& input) const;

    bool operator==(const Preset&) const = default;
};

} // namespace seafire
