#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Sets a control or a "node.parameter". The preset is unchanged if the value does not suit every target.
Status setValue(Preset& preset, const Library& library, const std::string& name, const Value& value);

/// The same from text: "0.5", "multigrid", "4,2", "#40a0ff" or JSON.
Status setValueFromText(Preset& preset, const Library& library, const std::string& name,
                        const std::string& text);

/// Sets the seed on the preset's clock, adding a clock where there is none.
Status setSeed(Preset& preset, const Library& library, double seed);

/// Replaces all detectors with a CSV track, which takes the radius, force and colour of the first of them.
Status useTrack(Preset& preset, const Library& library, const Path& track);

} // namespace seafire
