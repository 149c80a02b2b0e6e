// Evens each velocity out with its neighbours', and decides how far the density solve is to go.
// A thin liquid's viscosity is weak enough to be added in passing. A thick one's has its own solve, and needs no help.
#include "particles/box.glsl"
#include "pbf/bonds.glsl"
#include "pbf/kernel.glsl"
#include "pbf/ledger.glsl"
#include "pbf/neighbours.glsl"
#include "pbf/walls.glsl"
#include "pbf/grip.glsl"

// Under a heavy load, rows of particles would rattle against each other. Smoothing after the load has acted
// stops that, up to the share that would turn the finest pattern over.
float smoothingUnder(float load) {
    return min(smoothing + 4.0 * load, 1.4);
}

// The share of its pressure that a particle forgets, and of its crowding that it undoes, beyond a calm one's.
// Kept pressure is what holds deep liquid up, but it is worth little once the neighbours have moved.
float unrestOf(float density, float strain) {
    return min(3.0 * strain + 2.0 * max(density - 1.03, 0.0), 0.2);
}

void run() {
    int index = threadIndex();
    if (!isLiving(index)) {
        return;
    }
    vec4 own = loadedOf[index];
    vec4 pushed = pushedOf[index];
    vec4 drag = vec4(0.0);
    vec3 damped = vec3(0.0);
    float agitation = 0.0;
    forEachNeighbour(index, other) {
        vec4 theirs = loadedOf[other];
        // The viscous solve will take back most of what the forces have just given a thick liquid.
        vec3 slip = THICK == 1 ? motionsOf[other].xyz - motionsOf[index].xyz : pushedOf[other].xyz - pushed.xyz;
        vec3 offset = theirs.xyz - own.xyz;
        float weight = kernelWeight(other == index ? 1.0 : length(offset));
        damped += bondStrength(offset) * dot(slip, offset) * offset;
        drag += weight * smoothingUnder(0.5 * (own.w + theirs.w)) * vec4(slip, 1.0);
        agitation += weight * length(slip);
    }
    vec3 velocity = pushed.xyz + drag.xyz / max(drag.w, 1.0) + plain_viscosity * damped;

    // A mirror image drags only across the wall.
    vec4 contact = contactsOf[index];
    vec3 wall = wallShare(own.xyz, planesOf[index]).xyz;
    float steepness = max(length(wall), 1e-6);
    velocity -= wall * dot(velocity - contact.xyz, wall) / steepness * min(0.25 * smoothingUnder(own.w), 1.0 / steepness);
    vec4 grip = gripOn(own.xyz, planesOf[index], contact.xyz, plain_viscosity, 0.0);
    velocity = (velocity + grip.xyz) / (1.0 + grip.w);
    flowOf[index] = THICK == 1 ? pushed : vec4(isCarried(contact) ? contact.xyz : velocity, pushed.w);

    Ledger ledger = unpackLedger(ledgerOf[index]);
    float unrest = unrestOf(ledger.aim, agitation * cells_per_speed);
    // A gap may close at once, unless it is only the ripple of a liquid under load.
    float crowding = own.w > 0.0 ? ledger.aim - 1.0 : max(ledger.aim - 1.0, 0.0);
    ledger.aim = 1.0 + (1.0 - calm_healing) * (1.0 - unrest) * crowding;
    ledger.renewal = 1.0 - (1.0 - calm_renewal) * (1.0 - unrest);
    ledgerOf[index] = packLedger(ledger);
}
