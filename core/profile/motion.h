#pragma once

#include "core/media/image.h"
#include "core/scene/box.h"

namespace seafire {

/// Where a liquid or its dye is, and how it moves, in terms that compare between grids of any size.
struct Motion {
    Image velocity;
    glm::dvec3 center{0};
    glm::dvec3 deviation{0};
};

/// `dye` has its luminance in the fourth channel, or is empty. Lengths are shares of the longer side.
Motion motionOfFlow(Image velocity, const Image& dye);

/// From the arrays of a ParticlesPort. The velocity is on a coarse grid through the whole box, weighted by
/// the share of each cell that is liquid, so that neither the air nor the grain of the particles counts.
Motion motionOfParticles(const Image& places, const Image& velocities, const Box& box, float spacing);

/// How far it differs from `own` in place or size, over that size. Zero if `own` has no size to go by.
double driftOf(const Motion& motion, const Motion& own);

} // namespace seafire
