// What a speck meets in each cell: the liquid's velocity, carried one cell into the air, and its share of the
// room that solids leave, so that a wall does not pass for a surface.
#include "particle_effects/local_flow.glsl"
#include "particles/solids.glsl"

const float particlesPerCell = 8.0;

// The weight of the neighbours, less what lies in a solid or beyond the box.
float roomAround(ivec3 cell) {
    vec4 solid = solidNear(vec3(cell) + 0.5);
    float room = 0.0;
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
        ivec3 offset = neighbourOffset(neighbour);
        float open = inBox(cell + offset) ? saturate(0.5 + solid.w + dot(solid.xyz, vec3(offset))) : 0.0;
        room += neighbourWeight(offset) * open;
    }
    return room;
}

void run() {
    int index = threadIndex();
    if (index >= cellCount) {
        return;
    }
    ivec3 cell = unflatten(index, boxCells);
    vec4 sum = vec4(0.0);
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
        ivec3 offset = neighbourOffset(neighbour);
        int other = nearestIndex(cell + offset);
        if (inBox(cell + offset) && talliesOf[other] > 0) {
            sum += neighbourWeight(offset) * float(talliesOf[other]) * vec4(flowOf[other].xyz, 1.0);
        }
    }
    if (sum.w > 0.0) {
        vec3 velocity = talliesOf[index] > 0 ? flowOf[index].xyz : sum.xyz / sum.w;
        sum = vec4(velocity, min(sum.w / (particlesPerCell * max(roomAround(cell), 1.0)), 1.0));
    }
    liquidOf[index] = sum;
}
