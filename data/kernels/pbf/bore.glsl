// An open nozzle carries the liquid just beyond its mouth, so that a slow thread has something to hang from.
#include "particles/box.glsl"
#include "particles/nozzle.glsl"
#include "particles/tiles.glsl"

void run() {
    int index = threadIndex();
    if (index >= livingCount() || jetSpeed() * openShare() <= 0.0) {
        return;
    }
    vec3 offset = toWorld(pointsOf[index].xyz) - p_position;
    float along = dot(offset, jetHeading());
    if (along > -0.75 * cell_size && along < cell_size && distance(offset, along * jetHeading()) < p_radius) {
        contactsOf[index] = vec4(jetSpeed() * jetHeading() * boxAxes(), 1.0);
    }
}
