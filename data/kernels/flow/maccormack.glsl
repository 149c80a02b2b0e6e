// Carries the prediction back again. It should land on the old field, so half of the miss is its error.
// The result is held within the values that it came from, which keeps the scheme stable.
#include "flow/transport.glsl"

float withinSources(float value, vec4 sources) {
    return clamp(value, min(min(sources.x, sources.y), min(sources.z, sources.w)),
                 max(max(sources.x, sources.y), max(sources.z, sources.w)));
}

vec2 correctVelocity(ivec2 cell, vec2 face, vec2 velocity, int axis) {
    vec2 from = traceBack(vec2(cell) + face, velocity, substep_s);
    vec2 to = traceBack(vec2(cell) + face, velocity, -substep_s);
    float corrected = predictedAt(cell)[axis] + 0.5 * (velocity[axis] - predictedStaggered(to)[axis]);

    ivec2 source = ivec2(floor(from - face));
    velocity[axis] = withinSources(corrected, vec4(velocityAt(source)[axis], velocityAt(source + oneRight)[axis],
                                                   velocityAt(source + oneUp)[axis], velocityAt(source + 1)[axis]));
    return velocity * shareFromInside(from);
}

float correctHeat(ivec2 cell) {
    vec2 from = traceBack(vec2(cell) + 0.5, centerVelocity(cell), substep_s);
    vec2 to = traceBack(vec2(cell) + 0.5, centerVelocity(cell), -substep_s);
    float corrected = predictedHeatAt(cell) + 0.5 * (heatAt(cell) - predictedHeatLerp(centerTexel(to)));

    ivec2 source = ivec2(floor(centerTexel(from)));
    vec4 sources = vec4(heatAt(source), heatAt(source + oneRight), heatAt(source + oneUp), heatAt(source + 1));
    return withinSources(corrected, sources) * shareFromInside(from);
}

void update(ivec2 cell) {
    finish(cell, correctVelocity(cell, leftFace, velocityOnLeftFace(cell), 0),
           correctVelocity(cell, bottomFace, velocityOnBottomFace(cell), 1), correctHeat(cell));
}
