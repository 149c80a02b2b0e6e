#pragma once

#include "core/solvers/scene_view/set.h"

namespace seafire {

/// Gives a scope the liquid's optics, and the sizes that kernels/surface/ needs.
void deriveSurface(const NodeBuilder& node, Set& set, const ParticlesPort& liquid);

/// Adds what every camera shares: the liquid as a volume and as balls, and the sunlight that it bends.
void addVolume(const NodeBuilder& node, Set& set, const ParticlesPort& liquid);

/// A picture, and the depth of each pixel in metres along the camera's axis.
struct ViewLayer {
    FieldId light = 0;
    FieldId depth = 0;
};

/// The passes and fields of one camera.
struct Shot {
    std::string fieldPrefix;
    std::string stagePrefix;
    Grid grid;
    PassWriter::Constants constants; ///< Those of kernels/scene_view/eye.glsl.
    bool inspected = false;          ///< Whether its depth, normal and thickness become buffers.
    bool rough = false;              ///< It is only seen small and blurred, so it is drawn as a draft is.
};

/// Draws the liquid's surface over `behind`, which it refracts. It adds no draw pass, so an engine can run
/// it.
ViewLayer addSurface(const NodeBuilder& node, const Set& set, const Shot& shot, ViewLayer behind);

} // namespace seafire
