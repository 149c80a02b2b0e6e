// Adds gravity, cohesion and the last pressure to each velocity, and evens it out with its neighbours'.
#include "particles/box.glsl"
#include "pbf/cells.glsl"
#include "pbf/kernel.glsl"
#include "pbf/ledger.glsl"
#include "pbf/neighbours.glsl"
#include "pbf/walls.glsl"

// At a surface the density is too low to keep particles apart, so those nearer than this, in cells, repel.
const float core = 0.45;
const float coreStiffness = 0.05;

vec4 pullAt(vec3 point) {
    Corners corners = cornersAround(point);
    vec4 pull = vec4(0.0);
    for (int i = 0; i < 8; ++i) {
        pull += shareOf(corners, i) * pullOf[cellOf(corners, i)];
    }
    return pull;
}

void run() {
    int index = threadIndex();
    if (!isLiving(index)) {
        return;
    }
    vec4 own = loadedOf[index];
    vec4 motion = motionsOf[index];
    vec4 contact = contactsOf[index];
    vec4 plane = planesOf[index];
    // Back to where the solid is now.
    plane.w += dot(contact.xyz, plane.xyz) * cells_per_speed;
    vec4 wall = wallShare(own.xyz, plane);
    vec4 pull = pullAt(own.xyz);

    float density = ownWeight + wall.w;
    vec3 shift = cohesion * pull.xyz - own.w * wall.xyz;
    vec3 drag = vec3(0.0);
    for (int rank = 0, count = neighbourCount(index); rank < count; ++rank) {
        int other = neighbourOf(index, rank);
        vec4 theirs = loadedOf[other];
        vec3 offset = own.xyz - theirs.xyz;
        float apart = length(offset);
        vec3 away = offset / max(apart, 1e-6);
        float weight = kernelWeight(apart);
        density += weight;
        shift += away * ((own.w + theirs.w) * kernelFall(apart) + coreStiffness * max(core - apart, 0.0));
        drag += weight * (motionsOf[other].xyz - motion.xyz);
    }
    vec3 velocity = motion.xyz + fall + shift / cells_per_speed + drag * min(smoothing, 1.0 / density);
    flowOf[index] = vec4(isCarried(contact) ? contact.xyz : velocity, motion.w);
    ledgerOf[index] = packLedger(Ledger(own.w, 0.0, 1.0 + (1.0 - renewal) * max(density - 1.0, 0.0), pull.w));
}
