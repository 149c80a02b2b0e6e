#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Every unknown node, parameter or port, bad value, bad wire, cycle and broken control in a preset.
Diagnostics validate(const Preset& preset, const Library& library);

/// Why a wire may not be added, if it may not. An input that takes a single wire counts as free:
/// connect() replaces what it holds.
std::optional<Diagnostic> refuseWire(const Preset& preset, const Library& library, const Wire& wire);
Status connect(Preset& preset, const Library& library, const Wire& wire);

/// The description of the node with an id.
Result<const NodeType*> findType(const Preset& preset, const Library& library, const std::string& id);
/// The description of the parameter at an address.
Result<const ParameterType*> findParameter(const Preset& preset, const Library& library,
                                           const Address& address);

/// "unknown <what> ...", with the likeliest meaning or else all the choices.
Diagnostic unknownName(std::string_view what, const std::string& name, const std::vector<std::string>& known);

} // namespace seafire
