// Finds the point to which each velocity leads. If PRESSED, the latest change of the loads acts on it first.
#include "particles/box.glsl"
#include "pbf/kernel.glsl"
#include "pbf/neighbours.glsl"
#include "pbf/walls.glsl"

vec3 pushOn(int index) {
    vec4 own = loadedOf[index];
    vec3 push = vec3(0.0);
    forEachNeighbour(index, other) {
        vec4 theirs = loadedOf[other];
        push -= (own.w + theirs.w) * kernelGradient(own.xyz - theirs.xyz);
    }
    return push - own.w * wallShare(own.xyz, planesOf[index]).xyz;
}

void run() {
    int index = threadIndex();
    if (!isLiving(index)) {
        return;
    }
    // First, so that nothing else holds a register during the loop.
    vec3 push = PRESSED == 1 ? pushOn(index) : vec3(0.0);
    vec3 start = pointsOf[index].xyz;
    vec4 plane = planesOf[index];
    vec4 contact = contactsOf[index];
    // A path is kept apart from its start, beside which a slow one would be rounded away.
    vec3 path = flowOf[index].xyz * cells_per_speed + push;
    path = isCarried(contact) ? contact.xyz * cells_per_speed : path;
    path += plane.xyz * max(clearance - distanceTo(plane, start + path), 0.0);
    path += keptInBox(start + path) - (start + path);
    flowOf[index].xyz = path / cells_per_speed;
    trialOf[index] = widen(start + path);
}
