// Turns the sums into three textures, which rays can sample cheaply:
//   volume  the light that a cell gives off, and how full it is
//   slope   the way out of the liquid, and the fullness over a wider span
//   bound   the way into the nearest wall, and its distance in cells
#include "surface/grid.glsl"

vec4 nearestWall(ivec3 cell) {
    ivec3 inside = clamp(cell, ivec3(0), boxCells - 1);
    vec4 wall = vec4(0.0);
    for (int corner = 0; corner < 8; ++corner) {
        float cells = min(wallOf[flatten(inside + octant(corner), boxCells + 1)] * cells_per_metre, 1e3);
        wall += cells * vec4(-slopeOf(octant(corner), vec3(0.5)), 0.125);
    }
    return wall;
}

void update(ivec2 texel) {
    ivec3 cell = cellOfTexel(texel);
    float near = 0.0;
    vec4 wide = vec4(0.0);
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
        ivec3 offset = unflatten(neighbour, ivec3(3)) - 1;
        int steps = abs(offset.x) + abs(offset.y) + abs(offset.z);
        float full = min(float(massOf[volumeIndex(cell + offset)]) / (massUnits * particlesPerCell), 1.0);
        // Weights of 1, 6, 1 and of 1, 2, 1 along each axis.
        near += full * pow(6.0, float(3 - steps)) / 512.0;
        wide += full * vec4(-2.0 * vec3(offset), 1.0) / float(8 << steps);
    }
    vec3 light = vec3(0.0);
#if EMITS
    int first = 3 * volumeIndex(cell);
    light = vec3(shineOf[first], shineOf[first + 1], shineOf[first + 2]) / (shineUnits * particlesPerCell);
#endif
    volumeOut = vec4(light, near);
    slopeOut = wide;
    boundOut = nearestWall(cell);
}
