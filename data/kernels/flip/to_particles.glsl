// Gives each sorted particle its new velocity, moves it, and stores it in the world's frame.
#include "flip/grid.glsl"
#include "particles/solids.glsl"
#include "particles/collide.glsl"
#include "particles/tiles.glsl"
#if VISCOUS
#include "flip/viscous/slip.glsl"
#endif

// One component of what the grid holds at a point.
struct Reading {
    float now;
    float earlier; // Before gravity and pressure.
    float shift;
    vec3 gradient; // Of `now`, per cell.
};

Reading readFaces(vec3 point, const int axis) {
    Cube cube = cubeAround(point, ivec3(equal(ivec3(axis), ivec3(0, 1, 2))));
    Reading reading = Reading(0.0, 0.0, 0.0, vec3(0.0));
    for (int i = 0; i < 8; ++i) {
        int index = indexOfCell(cube.first + octant(i));
        float weight = weightOf(octant(i), cube.within);
        float speed = velocityOf[index][axis];
        reading.now += weight * speed;
        reading.earlier += weight * carriedOf[index][axis];
        reading.shift += weight * shiftOf[index][axis];
        reading.gradient += slopeOf(octant(i), cube.within) * cube.free * speed;
    }
    return reading;
}

// 1 for a drop that has left the liquid. It falls freely, where the grid would hold it above the surface.
float freedomAt(vec3 point) {
    Cube cube = cubeAround(point, ivec3(0));
    float height = 0.0;
    for (int i = 0; i < 8; ++i) {
        height += weightOf(octant(i), cube.within) * surfaceOf[indexOfCell(cube.first + octant(i))];
    }
    return smoothstep(0.15, 0.5, height);
}

// Written so that a NaN stays one, for the watchdog to find.
vec3 heldTo(vec3 vector, float longest) {
    float size = length(vector);
    return size > longest ? vector * (longest / size) : vector;
}

void store(int slot, vec4 place, vec4 velocity, mat3 gradients) {
    placesOf[slot] = place;
    velocitiesOf[slot] = velocity;
#if AFFINE
    affineOf[3 * slot] = widen(gradients[0]);
    affineOf[3 * slot + 1] = widen(gradients[1]);
    affineOf[3 * slot + 2] = widen(gradients[2]);
#endif
}

void run() {
    int slot = threadIndex();
    if (slot >= livingCount()) {
        if (slot < placesOf.length()) {
            store(slot, vec4(0.0), vec4(0.0), mat3(0.0));
        }
        return;
    }
    vec3 point = pointsOf[slot].xyz;
    vec4 motion = motionsOf[slot];
    Reading x = readFaces(point, 0);
    Reading y = readFaces(point, 1);
    Reading z = readFaces(point, 2);
    vec3 flow = vec3(x.now, y.now, z.now);
    mat3 gradients = mat3(x.gradient, y.gradient, z.gradient);
    float freedom = freedomAt(point);
    float kept = p_transfer == transfer_apic ? 0.0 : pow(max(p_blend, 1e-30), 60.0 * substep_s);
#if VISCOUS
    // A thread that is too thin for the pressure is still no spray, and motion that is finer than the grid dies.
    freedom *= 1.0 - grip;
    kept *= 1.0 - calm;
#endif

    vec3 velocity = flow + kept * (motion.xyz - vec3(x.earlier, y.earlier, z.earlier));
    velocity = mix(velocity, motion.xyz + fall, freedom);
    float clamps = motion.w + float(length(velocity) > p_top_speed);
    velocity = heldTo(velocity, p_top_speed);

    // The midpoint rule, with the flow there foretold from its gradient here.
    float cellsPerSpeed = substep_s * cells_per_metre;
    vec3 midway = flow + heldTo(0.5 * cellsPerSpeed * flow * gradients, 0.5 * length(flow));
#if VISCOUS
    vec3 wallVelocity;
    float slip = slipAt(point, wallVelocity).w;
    midway = mix(wallVelocity, midway, slip);
#endif
    vec3 path = heldTo(mix(midway, velocity, freedom), p_top_speed) * cellsPerSpeed;
    travel(point, velocity, path + vec3(x.shift, y.shift, z.shift));
    store(slot, vec4(toWorld(point), pointsOf[slot].w), vec4(boxAxes() * velocity, clamps), gradients * (1.0 - freedom));
}
