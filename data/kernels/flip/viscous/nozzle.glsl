// Holds the faces in an open nozzle's mouth to its speed, so that a thread hangs from it.
#include "flip/grid.glsl"
#include "particles/nozzle.glsl"

void run() {
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    float speed = jetSpeed();
    if (!inBox(cell) || speed * openShare() <= 0.0) {
        return;
    }
    vec3 along = jetHeading() * boxAxes();
    vec3 centre = vec3(cell) + 0.5 - keptInBox(toBox(p_position));
    // For each of the three faces: how far it lies down the jet, and the square of how far beside it.
    vec3 down = dot(centre, along) - 0.5 * along;
    vec3 beside = dot(centre, centre) - centre + 0.25 - down * down;
    // A particle reads the faces within a cell of it.
    float reach = p_radius * cells_per_metre + 1.0;
    float depth = max(speed * substep_s * cells_per_metre, 1.0);
    bvec3 held = both(both(greaterThan(down, vec3(-1.0)), lessThanEqual(down, vec3(depth))),
                      both(lessThan(beside, vec3(reach * reach)), greaterThan(gapsOf[index].xyz, vec3(0.0))));
    if (any(held)) {
        gapsOf[index].xyz = mix(gapsOf[index].xyz, vec3(-0.5), held);
        slowedOf[index].xyz = mix(slowedOf[index].xyz, speed * along, held);
    }
}
