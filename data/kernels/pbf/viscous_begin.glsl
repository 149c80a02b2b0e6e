// Adds the carried stress to the right side of the viscous equations, and finds what the first guess leaves of it.
#include "particles/box.glsl"
#include "pbf/bonds.glsl"
#include "pbf/neighbours.glsl"
#include "pbf/walls.glsl"
#include "pbf/grip.glsl"

mat3 tractionOn(int index) {
    return mat3(tractionsOf[3 * index].xyz, tractionsOf[3 * index + 1].xyz, tractionsOf[3 * index + 2].xyz);
}

void run() {
    int index = threadIndex();
    if (!isLiving(index)) {
        return;
    }
    vec4 own = nodesOf[index];
    vec3 guess = solutionOf[index].xyz;
    mat3 traction = tractionOn(index);
    vec4 contact = contactsOf[index];
    vec4 grip = gripOn(own.xyz, planesOf[index], contact.xyz, own.w, slow_viscosity);

    float mass = 1.0 + grip.w;
    float diagonal = mass;
    vec3 residual = flowOf[index].xyz + grip.xyz - mass * guess;
    forEachNeighbour(index, other) {
        vec4 theirs = nodesOf[other];
        vec3 offset = theirs.xyz - own.xyz;
        float damping = dampingBetween(own, theirs);
        // The transpose of the fit, so it too keeps both momenta.
        residual += (traction + tractionOn(other)) * (bondWeight(dot(offset, offset)) * offset);
        residual += damping * dot(solutionOf[other].xyz - guess, offset) * offset;
        diagonal += damping * dot(offset, offset) / 3.0;
    }
    // Zero leaves a particle in a nozzle out of the solve.
    float inverse = isCarried(contact) ? 0.0 : 1.0 / diagonal;
    residualOf[index] = vec4(residual, inverse);
    hintOf[index] = vec4(residual * inverse, mass);
}
