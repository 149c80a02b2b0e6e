// Still liquid up to the fill level, and up to its own level in the reservoir.
#include "shallow/ground.glsl"

void update(ivec2 cell) {
    Ground ground = groundOf(cell);
    float share = saturate(0.5 - min(in_reservoir(siteOf(cell)), d_cell) / d_cell);
    float depth = mix(max(p_level - ground.bed, 0.0), max(p_reservoir_level - ground.bed, 0.0), share);
    depth = ground.solid ? 0.0 : depth;
    surfaceOut = vec4(shownBed(ground) + depth, depth, 0.0, 0.0);
    coverOut = vec2(0.0, depth > 0.0 ? 1.0 : 0.0);
}
