// Reads the distance field once for each particle, so that the rest of the substep need not.
#include "particles/box.glsl"
#include "particles/solids.glsl"
#include "particles/tiles.glsl"
#include "pbf/walls.glsl"

void run() {
    int index = threadIndex();
    if (index >= livingCount()) {
        return;
    }
    vec3 point = pointsOf[index].xyz;
    vec4 solid = solidNear(point);
    vec3 normal = normalOf(solid);
    vec3 velocity = solidVelocity(clamp(ivec3(point + 0.5), ivec3(0), boxCells));
    float advance = dot(velocity, normal) * cells_per_speed;
    // A solid that has leapt onto a particle pushes it no faster than it moves.
    float gap = max(solid.w, clearance - max(advance, 0.0));
    vec4 plane = vec4(normal, gap - dot(normal, point));
    planesOf[index] = plane;

    float share = wallShare(point, plane + vec4(0.0, 0.0, 0.0, advance)).w;
    float ofFaces = wallShare(point, vec4(0.0, 0.0, 0.0, huge)).w;
    contactsOf[index] = vec4(ofFaces > 0.0 ? velocity * saturate(1.0 - ofFaces / share) : velocity, share);
}
