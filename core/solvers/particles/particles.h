#pragma once

#include "core/solvers/scene/scene.h"

namespace seafire {

/// Foam, spray and bubbles: specks that ride on a liquid and do not move it.
struct Whitewater {
    int capacity = 0;
    float radius = 0;   ///< Of a speck, in metres.
    FieldId specks = 0; ///< The world's xyz, and an opacity from 1 down to 0, which marks an empty slot.
};

/// The flow around the particles, over the box's cells. See kernels/particle_effects/local_flow.glsl.
struct LocalFlow {
    FieldId tallies = 0;
    FieldId flow = 0;
};

/// A liquid of particles, as any solver offers it to a view.
struct ParticlesPort {
    std::string solver; ///< The node's id.
    TankPort tank;
    Liquid liquid;
    int capacity = 0;  ///< The length of the arrays below.
    float spacing = 0; ///< Between particles at rest, in metres.
    /// In the world's axes and in any order. A place's w is the particle's id plus one, or 0 in an empty
    /// slot. An id is below `capacity`, and is a particle's own for as long as it lives.
    FieldId places = 0;
    FieldId velocities = 0;
    /// Arrays over the box's cells: how full each is, about 1 at rest; and the velocity at its centre, in the
    /// box's own axes.
    FieldId fullness = 0;
    FieldId gridVelocity = 0;
    std::vector<MeshPort> obstacles;
    double gravity = seafire::gravity; ///< The solver's, down the world's y.
    std::optional<FieldId> glow;       ///< By id: the linear light that each particle gives off, in rgb.
    std::optional<Whitewater> whitewater;
    std::optional<LocalFlow> localFlow; ///< Left by the first node that needs it, for the next.
};

struct HostedView;

/// What an export needs to bake particles. View passes write the two arrays, which are in order of id.
struct ShownParticles {
    ParticlesPort source;
    std::string view;   ///< The id of the node that draws them.
    FieldId places = 0; ///< w is 1 where a particle lives, and otherwise 0.
    FieldId colors = 0; ///< Linear light, as the view shades each particle.
    float radius = 0;
    std::shared_ptr<const HostedView> hosted; ///< In a Plan for an engine, in place of the three above.
};

Built buildFlip(const NodeBuilder& node);
Built buildPbf(const NodeBuilder& node);
Built buildSceneView(const NodeBuilder& node);

} // namespace seafire
