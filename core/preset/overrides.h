#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Sets a control or a "node.parameter". The preset is unchanged if the value does not suit every target.
Status setValue(Preset& preset, const Library& library, const std::string& name, const Value& value);

/// The same from text: "0.5", "multigrid", "4,2", "#40a0ff" or JSON.
Status setValueFromText(Preset& preset, const Library& library, const std::string& name,
                        const std::string& text);

/// Sets several. The preset is unchanged if one does not suit.
Status setValues(Preset& preset, const Library& library, const std::map<std::string, Value>& values);
Status useTier(Preset& preset, const Library& library, const std::string& name);

/// Rewrites relative file names that start at the folder `from`, so that they name the same files from `to`.
void rebaseFiles(Preset& preset, const Library& library, const Path& from, const Path& to);

/// Sets the seed on the preset's clock, adding a clock where there is none.
Status setSeed(Preset& preset, const Library& library, double seed);

/// Replaces all detectors with a CSV track, which takes the radius, force and colour of the first of them.
Status useTrack(Preset& preset, const Library& library, const Path& track);

/// Gives every Audio node these recordings, to play in turn.
Status useRecordings(Preset& preset, const std::vector<Path>& recordings);

} // namespace seafire
