// Adds each particle to its cell.
#include "particle_effects/local_flow.glsl"

void add(int plane, int index, vec3 value) {
    ivec3 amount = ivec3(roundEven(value * tallyUnit));
    atomicAdd(talliesOf[plane * cellCount + index], amount.x);
    atomicAdd(talliesOf[(plane + 1) * cellCount + index], amount.y);
    atomicAdd(talliesOf[(plane + 2) * cellCount + index], amount.z);
}

void run() {
    int slot = threadIndex();
    if (slot >= placesOf.length() || placesOf[slot].w <= 0.0) {
        return;
    }
    vec3 point = toBox(placesOf[slot].xyz);
    ivec3 cell = cellAround(point);
    int index = flatten(cell, boxCells);
    atomicAdd(talliesOf[index], 1);
    add(placePlane, index, point - vec3(cell));
    add(velocityPlane, index, velocitiesOf[slot].xyz * boxAxes());
}
