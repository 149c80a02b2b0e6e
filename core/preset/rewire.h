#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// The port that a wire is being drawn from.
struct WireEnd {
    Address address;
    bool output = false;

    [[nodiscard]] Wire wireTo(const Address& other) const {
        return output ? Wire{address, other} : Wire{other, address};
    }
};

/// What a port carries. A reroute takes the type of whatever it is wired to, and an unknown port is "any".
std::string carriedType(const Preset& preset, const Library& library, const WireEnd& end);

/// The inputs and parameters of a node, or else its outputs, to which a wire from `end` may be added.
std::vector<Port> portsTaking(const Preset& preset, const Library& library, const WireEnd& end,
                              const std::string& node);

/// Whether a port is what a node works on or gives, and not merely a parameter that could be driven.
bool isMainPort(const NodeType& type, const std::string& port);

/// Leads a wire through a node. It keeps its place among the wires of its input. False if the node cannot
/// take and give what the wire carries, and then nothing has changed.
bool insertOnWire(Preset& preset, const Library& library, const Wire& wire, const std::string& node);

/// Removes a node, and joins the wires that it would hand on if it were bypassed.
void dissolve(Preset& preset, const Library& library, const std::string& node);

} // namespace seafire
