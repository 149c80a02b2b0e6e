// Gives the faces that particles touch in air or in a wall the velocity of the liquid beside them.
// It reads only faces that project.glsl flagged and writes only others, so it can work in place.
#include "flip/grid.glsl"
#include "particles/solids.glsl"

void run() {
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    if (!inBox(cell)) {
        return;
    }
    bvec3 wanted = both(both(unpackFlags(carriedOf[index].w), innerFaces(cell)), not(unpackFlags(velocityOf[index].w)));
    if (!any(wanted)) {
        return;
    }
    vec3 sum = vec3(0.0);
    vec3 weights = vec3(0.0);
    for (int z = max(cell.z - 1, 0); z < min(cell.z + 2, boxCells.z); ++z) {
        for (int i = 0; i < 9; ++i) {
            ivec3 offset = ivec3(i % 3 - 1, i / 3 - 1, z - cell.z);
            vec4 other = velocityOf[index + flatten(offset, padded)];
            ivec3 away = abs(offset);
            vec3 weight = vec3(unpackFlags(other.w)) / float(1 << 3 * (away.x + away.y + away.z));
            sum += weight * other.xyz;
            weights += weight;
        }
    }
    bvec3 found = greaterThan(weights, vec3(0.0));
    vec3 velocity = mix(velocityOf[index].xyz, sum / max(weights, 1e-9), found);

    // Inside a solid, only the part that slides along it.
    bvec3 closed = equal(openingsOf[index].xyz, vec3(0.0));
    if (any(closed)) {
        vec3 normal = normalOf(solidNear(vec3(cell) + 0.5));
        float inward = dot(velocity - solidVelocity(cell), normal);
        velocity -= vec3(closed) * normal * (any(found) ? inward : min(inward, 0.0));
    }
    if (wanted.x) {
        velocityOf[index].x = velocity.x;
    }
    if (wanted.y) {
        velocityOf[index].y = velocity.y;
    }
    if (wanted.z) {
        velocityOf[index].z = velocity.z;
    }
}
