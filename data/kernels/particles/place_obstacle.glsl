// Samples one obstacle at the corners of the cells, where it is when this substep ends. Each corner keeps
// the distance to the nearest obstacle, and its velocity unless a wall is nearer still.
#include "particles/box.glsl"
#include "scene/pose.glsl"

const ivec3 shapeCells = ivec3(SHAPE_X, SHAPE_Y, SHAPE_Z);

float distanceToShape(vec3 own) {
    vec3 point = (own - shape_corner) * mat3(shape_x, shape_y, shape_z) / shape_cell_size;
    vec3 held = clamp(point, vec3(0.0), vec3(shapeCells));
    ivec3 cell = clamp(ivec3(held), ivec3(0), shapeCells - 1);
    float metres = 0.0;
    for (int i = 0; i < 8; ++i) {
        metres += weightOf(octant(i), held - vec3(cell)) * shapeOf[flatten(cell + octant(i), shapeCells + 1)];
    }
    return held == point ? metres : length(vec2(metres, distance(held, point) * shape_cell_size));
}

void run() {
    int index = threadIndex();
    ivec3 corner = unflatten(index, boxCells + 1);
    if (corner.z > boxCells.z) {
        return;
    }
    Pose start = poseAtStart(poseAt);
    Pose end = poseAtEnd(poseAt);
    Pose now = poseBetween(start, end, (float(loopIndex()) + 1.0) / substep_count);
    vec3 own = poseFromWorld(now, toWorld(vec3(corner)));
    float metres = distanceToShape(own);
    if (FIRST == 1 || metres < obstaclesOf[index].w) {
        vec3 velocity = poseVelocity(start, end, own) * boxAxes();
        velocity *= min(1.0, p_top_speed / max(length(velocity), 1e-9));
        obstaclesOf[index] = vec4(metres < wallsOf[index] ? velocity : vec3(0.0), metres);
    }
}
