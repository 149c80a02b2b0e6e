#pragma once

#include "core/scene/survey.h"

namespace seafire {

/// The least thickness, in cells, of a wall that has liquid on one side. It grows on the other side only.
constexpr float backedThickness = 3;
/// The same where liquid may be on either side, so that both must give way.
constexpr float freeThickness = 2;

/// The signed distance at each node, in cells. `anchors` tell room from solid, and thin walls grow away from
/// the nodes in `expected`.
std::vector<float> wallsOf(const SceneSurvey& survey, const std::vector<int>& anchors, const Flags& expected);

} // namespace seafire
