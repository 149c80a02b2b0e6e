#pragma once

#include "ui/parameters/value_editor.h"

namespace seafire {

// The larger editors among which makeEditor() chooses.

ValueEditor* makeRampEditor(const ParameterType& type);
/// The points are shown over the domain of the document's running Plan.
ValueEditor* makePointsEditor(const ParameterType& type, const Document& document);
/// Follows the `interpolation` and `loop` of the node at `address`. A curve over seconds has a playhead.
ValueEditor* makeCurveEditor(const ParameterType& type, const Address& address, const Document& document);
/// Marks the document's compile errors in the code at `address`.
ValueEditor* makeCodeEditor(const Address& address, const Document& document);
/// A field for plain text, or a summary of strokes or CSV, which are made in the viewport and not typed.
ValueEditor* makeTextEditor(const ParameterType& type);
ValueEditor* makeFileEditor(const ParameterType& type, const Address& address, const Document& document);

} // namespace seafire
