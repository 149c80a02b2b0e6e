// Adds gravity and the pressure's push. The fourth channel flags the faces that the pressure reached.
#include "flip/grid.glsl"
#include "flip/surface.glsl"

void run() {
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    if (!inBox(cell)) {
        return;
    }
    vec3 ease = conductance(index);
    bvec3 wet = greaterThan(ease, vec3(0.0));
    vec3 velocity = carriedOf[index].xyz + fall + ease * (before(pressureOf, index) - pressureOf[index]) / pascals_per_speed;
    vec3 used = max(vec3(wet), vec3(both(unpackFlags(carriedOf[index].w), innerFaces(cell))));
    velocityOf[index] = vec4(velocity * used, packFlags(wet));
}
