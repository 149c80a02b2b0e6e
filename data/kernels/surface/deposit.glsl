// Adds each particle's mass and light to the eight cells around it.
#include "surface/grid.glsl"
#include "scene_view/emission.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= CAPACITY || placeOf[slot].w <= 0.0) {
        return;
    }
    vec3 point = toBox(placeOf[slot].xyz) - 0.5;
    ivec3 first = ivec3(floor(point));
    vec3 light = emissionOf(slot) * shineUnits;
    for (int corner = 0; corner < 8; ++corner) {
        int index = volumeIndex(first + octant(corner));
        float weight = weightOf(octant(corner), point - vec3(first));
        atomicAdd(massOf[index], uint(weight * massUnits + 0.5));
#if EMITS
        if (largest(light) > 1.0) {
            uvec3 amount = uvec3(weight * light + 0.5);
            atomicAdd(shineOf[3 * index], amount.r);
            atomicAdd(shineOf[3 * index + 1], amount.g);
            atomicAdd(shineOf[3 * index + 2], amount.b);
        }
#endif
    }
}
