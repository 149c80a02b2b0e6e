// Takes the solved velocities, and stores what each particle carries in the slot that it is about to move to.
#include "particles/box.glsl"
#include "pbf/memory.glsl"
#include "pbf/neighbours.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= slotCount()) {
        return;
    }
    bool living = isLiving(slot);
    for (int plane = 0; plane < memoryPlanes; ++plane) {
        memoryOf[inPlane(plane, slot)] = living ? recalledOf[inPlane(plane, slot)] : vec4(0.0);
    }
    if (living) {
        memoryOf[slot].xyz = solutionOf[slot].xyz - flowOf[slot].xyz;
        flowOf[slot].xyz = solutionOf[slot].xyz;
    }
}
