#pragma once

#include "ui/parameters/value_editor.h"

namespace seafire {

// Both kinds of list are edited as handles on a pad: drag one to move it, double-click to add one,
// and right-click or press Delete to remove one. The row beneath edits the current handle exactly.

ValueEditor* makeRampEditor(const ParameterType& type);
/// The points are shown over the domain of the document's running Plan.
ValueEditor* makePointsEditor(const ParameterType& type, const Document& document);

} // namespace seafire
