// What a water material filters for each pixel: the normal's x and y, foam, and how wet the bed is.
#include "water/slope.glsl"

void update(ivec2 cell) {
    shadingOut = vec4(normalize(vec3(-slopeOfSurface(cell), 1.0)).xy, widen(coverAt(cell)).xy);
}
