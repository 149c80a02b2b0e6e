#pragma once

#include "ui/parameters/value_editor.h"

namespace seafire {

/// Adds, removes and orders the recordings of the Audio node at `address`, and starts the effect at one.
ValueEditor* makePlaylistEditor(const ParameterType& type, const Address& address, Document& document);

} // namespace seafire
