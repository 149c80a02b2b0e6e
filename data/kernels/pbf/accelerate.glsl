// Adds gravity, cohesion and the last pressure to each velocity.
#include "particles/box.glsl"
#include "pbf/cells.glsl"
#include "pbf/kernel.glsl"
#include "pbf/ledger.glsl"
#include "pbf/neighbours.glsl"
#include "pbf/pull_at.glsl"
#include "pbf/walls.glsl"

// At a surface the density is too low to keep particles apart, so those nearer than this, in cells, repel.
const float core = 0.4;
const float coreStiffness = 0.2;

void run() {
    int index = threadIndex();
    if (!isLiving(index)) {
        return;
    }
    vec4 own = loadedOf[index];
    float density = ownWeight;
    vec3 shift = vec3(0.0);
    forEachNeighbour(index, other) {
        vec4 theirs = loadedOf[other];
        vec3 offset = own.xyz - theirs.xyz;
        // Two that a corner has brought to the same point must still part.
        offset += dot(offset, offset) < 1e-10 ? 1e-5 * float(sign(index - other)) : 0.0;
        float square = dot(offset, offset);
        float inverse = inversesqrt(max(square, 1e-12));
        float apart = other == index ? 1.0 : square * inverse;
        density += kernelWeight(apart);
        shift += offset * (inverse * ((own.w + theirs.w) * kernelFall(apart) + coreStiffness * max(core - apart, 0.0)));
    }

    vec4 contact = contactsOf[index];
    vec4 plane = planesOf[index];
    // Back to where the solid is now.
    plane.w += dot(contact.xyz, plane.xyz) * cells_per_speed;
    vec4 wall = wallShare(own.xyz, plane);
    density += wall.w;
    shift += cohesion * pullAt(own.xyz).xyz - own.w * wall.xyz;

    vec4 motion = motionsOf[index];
    vec3 velocity = motion.xyz + fall + shift / cells_per_speed;
    pushedOf[index] = vec4(isCarried(contact) ? contact.xyz : velocity, motion.w);
    ledgerOf[index] = packLedger(Ledger(own.w, 0.0, density, 0.0));
}
