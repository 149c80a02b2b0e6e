// As in a normal map: x and y along the domain, and z off it.
#include "water/slope.glsl"

void update(ivec2 cell) {
    valueOut = vec4(normalize(vec3(-slopeOfSurface(cell), 1.0)), 1.0);
}
