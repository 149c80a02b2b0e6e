// Where particles start: two sites to a cell along each axis, shaken if the solver would let rows show.
#include "lib/noise.glsl"

const float sitesPerCell = 8.0;

vec3 sitePoint(ivec3 site) {
    // Even a lattice needs a flaw or two, or its rows balance on each other.
    const float shake = SHAKEN == 1 ? 0.6 : 0.02;
    vec3 random = unpackRandom(scramble(hashSeeded(site.xy, 0) + uint(site.z)));
    return 0.5 * (vec3(site) + 0.5 + shake * (random - 0.5));
}

// In cells.
float heightOverLevel(vec3 point) {
    return dot(vec3(box_x.y, box_y.y, box_z.y), point) - level_cells;
}
