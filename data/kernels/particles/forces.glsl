// Applies the graph's force nodes to each sorted particle.
#include "lib/site.glsl"
#include "particles/box.glsl"
#include "particles/tiles.glsl"

void run() {
    int index = threadIndex();
    if (index >= livingCount()) {
        return;
    }
    vec3 point = pointsOf[index].xyz;
    vec3 velocity = motionsOf[index].xyz;
    clockLag = (substep_count - 1.0 - float(loopIndex())) * substep_s;
    parcel = Parcel(toWorld(point), boxAxes() * velocity, tank_middle, tank_reach, tank_depth);
    siteCell = vec2(cell_size);
    vec2 onFloor = vec2(point.x, float(boxCells.z) - point.z) * cell_size;
    Site at = Site(onFloor, vec2(velocity.x, -velocity.z), 0.0, 0.0, substep_s);
    vec2 level = in_forces(at);
    vec3 acceleration = vec3(level.x, 0.0, -level.y) + in_forces_3d(at) * boxAxes();
    motionsOf[index].xyz = velocity + acceleration * substep_s;
}
