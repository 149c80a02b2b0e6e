#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Whether a parameter's `when` holds, so that it has an effect. A choice is its option, a toggle "on" or
/// "off", a file "named" or "empty", and an input "wired" or "unwired". The preset may be invalid.
bool hasEffect(const Preset& preset, const Library& library, const Node& node,
               const ParameterType& parameter);

} // namespace seafire
