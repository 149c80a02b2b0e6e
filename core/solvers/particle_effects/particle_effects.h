#pragma once

#include "core/solvers/particles/particles.h"

namespace seafire {

/// Each takes a ParticlesPort and gives it on with more filled in. They run once a step, after the solver.
Built buildParticleGlow(const NodeBuilder& node);
Built buildWhitewater(const NodeBuilder& node);

} // namespace seafire
