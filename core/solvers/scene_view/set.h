#pragma once

#include "core/solvers/particles/particles.h"

namespace seafire {

using Accesses = std::vector<Access>;

inline Accesses operator+(Accesses some, const Accesses& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

/// What a Scene view's `quality` stands for.
struct ViewQuality {
    int samplesAcross = 1;
    int mirrorHalvings = 1; ///< These two are of the finished picture.
    int fogHalvings = 1;
    int fogSteps = 0;
    int shadowCells = 0;
    int shadowTaps = 0;
    int spillCells = 24;
    int smoothingTaps = 8; ///< These four are of a liquid's surface.
    int volumeSteps = 72;
    int pictureSteps = 12;
    int sunCells = 512;
    bool detailed = true; ///< With stone's grain, the sky's clouds and depth of field.
};

/// A mesh, ready to be drawn.
struct Prop {
    Scope scope;
    Accesses reads;
    int vertices = 0;
};

/// All that a Scene view draws, and its light, which every camera shares.
struct Set {
    Scope scope;
    ViewQuality quality;
    std::vector<Prop> opaque;
    std::vector<Prop> glass;
    std::optional<ParticlesPort> particles;
    bool asSurface = false; ///< The particles are drawn as one surface, not as beads.
    bool emits = false;     ///< They give off light, whatever their speed.

    Accesses lights; ///< The sky, the shadow maps and the liquid's own light.
    Accesses beads;  ///< Where the particles are, and which are in sight.
    Accesses beadLight;
    Accesses emitters; ///< What kernels/scene_view/emission.glsl reads.
    Accesses volume;   ///< The textures of kernels/surface/volume.glsl.
    Accesses balls;
    Accesses drape;
};

/// Draws each prop into the same targets, which the first clears.
void drawProps(const NodeBuilder& node, const std::string& stage, const std::vector<Prop>& props,
               const std::string& kernel, const Accesses& reads, const Accesses& writes,
               const PassWriter::Constants& constants);

/// Adds the passes that cast shadows and light the particles, and fills in what they give.
void addLighting(const NodeBuilder& node, Set& set);

enum class Eye {
    Direct,
    Mirrored, ///< From under the floor.
    CutOut    ///< Only meshes and particles, premultiplied by their coverage.
};

/// Adds the passes that make one picture of the set, and returns its linear light.
FieldId addPicture(const NodeBuilder& node, const Set& set, Eye eye);

} // namespace seafire
