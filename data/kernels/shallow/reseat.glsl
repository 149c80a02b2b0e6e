// Stands the liquid on an edited bed. Every column keeps its depth, and so the whole its volume.
#include "shallow/ground.glsl"

void update(ivec2 cell) {
    vec4 surface = surfaceAt(cell);
    surfaceOut = vec4(shownBed(groundOf(cell)) + surface.y, surface.yzw);
}
