#pragma once

#include "core/scene/survey.h"

namespace seafire {

/// The clear nodes, as the triangles divide them.
struct Spaces {
    Flags open;    ///< Those that liquid could be poured into from above.
    Region sealed; ///< The largest space that triangles close on every side. It may be empty.
};

Spaces spacesOf(const SceneSurvey& survey);

/// If a sheet spans nearly all of the box, as a landscape does after a fit, takes what is under it out of
/// `room`. Its edges go on to the box's sides, so that no liquid slips down there.
void closeUnderLandscape(const SceneSurvey& survey, Flags& room);

constexpr int noAnchor = -1;

/// For each node, the one in `room` whose side of the triangles it is on: itself, one nearby, or none if it
/// is in a solid.
std::vector<int> anchorsIn(const SceneSurvey& survey, const Flags& room);

} // namespace seafire
