#pragma once

#include "core/media/image.h"

namespace seafire {

/// The part of a velocity field that is on screen. Positions are in cells from its lower left corner.
struct FlowWindow {
    glm::dvec2 low{0};
    glm::dvec2 high{0};
    double spacing = 1; ///< Between lines. The work depends on this, and not on the size of the field.
    double topSpeed = 1;
};

/// Points in the order in which the liquid passes them.
using FlowLine = std::vector<glm::dvec2>;

/// Two points each, centred on a cell. The fastest spans the spacing, and the length goes with the root of
/// the speed so that slow water still shows. `velocity` has its values at cell centres.
std::vector<FlowLine> arrowsOf(const Image& velocity, const FlowWindow& window);

/// Lines along the flow, which end where they would crowd one another or the liquid rests.
std::vector<FlowLine> streamlinesOf(const Image& velocity, const FlowWindow& window);

} // namespace seafire
