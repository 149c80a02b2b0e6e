#include "core/solvers/solvers.h"

#include "core/solvers/particle_effects/particle_effects.h"
#include "core/solvers/particles/particles.h"
#include "core/solvers/particles/sources.h"
#include "core/solvers/scene/scene.h"

namespace seafire {

Built buildSolver(const NodeBuilder& node) {
    static const std::map<std::string, Built (*)(const NodeBuilder&)> builders = {
        {"clock", buildClock},
        {"domain", buildDomain},
        {"detector/pointer", buildPointerDetector},
        {"detector/point", buildPointDetector},
        {"detector/path", buildPathDetector},
        {"detector/walker", buildWalkerDetector},
        {"detector/track", buildTrackDetector},
        {"detector/mesh", buildMeshDetector},
        {"tracking", buildTracking},
        {"liquid", buildLiquid},
        {"flow", buildFlow},
        {"shallow-water", buildShallowWater},
        {"waves", buildWaves},
        {"flip", buildFlip},
        {"pbf", buildPbf},
        {"particles/emitter", buildParticleEmitter},
        {"particles/drain", buildParticleDrain},
        {"particles/glow", buildParticleGlow},
        {"particles/whitewater", buildWhitewater},
        {"glow", buildGlow},
        {"look", buildLook},
        {"flat-view", buildFlatView},
        {"landscape", buildLandscape},
        {"sky", buildSky},
        {"mesh", buildMesh},
        {"box", buildBox},
        {"signal/audio", buildAudio},
        {"water-view", buildWaterView},
        {"scene-view", buildSceneView},
        {"display", buildDisplay}};
    const auto found = builders.find(node.type().name);
    if (found == builders.end()) {
        return failure(problem("node.empty", "the node type \"%1\" has no GLSL function", node.type().name)
                           .on(node.id()));
    }
    return found->second(node);
}

} // namespace seafire
