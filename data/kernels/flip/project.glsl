// Adds gravity and the pressure's push. The fourth channel flags the faces that the pressure or viscosity reached.
#include "flip/grid.glsl"
#include "flip/surface.glsl"

void run() {
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    if (!inBox(cell)) {
        return;
    }
    vec4 carried = carriedOf[index];
    vec3 reached = max(sign(conductance(index)), vec3(unpackFlags(carried.w / 8.0)));
    vec3 used = max(reached, vec3(both(unpackFlags(carried.w), innerFaces(cell))));
    velocityOf[index] = vec4((carried.xyz + fall + pressurePush(index)) * used, packFlags(bvec3(reached)));
}
