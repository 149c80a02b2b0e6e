// Chooses the ball that stands for each particle. Drawing it toward the mean of its neighbours, as Yu and Turk
// do, lines up those that stick out, and a larger ball makes good the loss.
#include "surface/grid.glsl"

// The gradient of the fullness, and the fullness, under a quadratic spline.
vec4 fullnessNear(vec3 point) {
    ivec3 cell = cellAround(point);
    vec3 t = point - vec3(cell) - 0.5;
    vec4 sum = vec4(0.0);
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
        ivec3 offset = unflatten(neighbour, ivec3(3)) - 1;
        vec3 side = vec3(offset);
        bvec3 middle = equal(offset, ivec3(0));
        vec3 weights = mix(0.5 * (0.5 + side * t) * (0.5 + side * t), 0.75 - t * t, middle);
        vec3 slopes = mix(t + 0.5 * side, -2.0 * t, middle);
        sum += float(massOf[volumeIndex(cell + offset)]) *
               vec4(slopes * weights.yxx * weights.zzy, weights.x * weights.y * weights.z);
    }
    return sum / (massUnits * particlesPerCell);
}

void run() {
    // In cells squared: a sixth from the deposit, and a quarter from the spline.
    const float variance = 1.0 / 6.0 + 1.0 / 4.0;
    // What a lone particle reads, and the radius in spacings that has its volume.
    const float alone = 0.04;
    const float trueRadius = 0.62;
    const float fullRadius = 1.3;
    const float shutter = 0.002;

    int slot = threadIndex();
    if (slot >= CAPACITY) {
        return;
    }
    vec3 point = toBox(placeOf[slot].xyz);
    Layers layers = layersAround(point);
    if (placeOf[slot].w <= 0.0 || sampleVolume(slopeFiltered, layers).w > 0.93) {
        ballOf[slot] = vec4(0.0);
        return;
    }
    vec4 full = fullnessNear(point);
    float joined = smoothstep(alone, 4.0 * alone, full.w);
    point += joined * variance * full.xyz / max(full.w, alone);
    float radius = 0.5 * cell_size * clamp(trueRadius * pow(full.w / alone, 1.0 / 3.0), trueRadius, fullRadius);

    // A flying drop is drawn out along its path, as a camera would see it, and keeps its volume.
    vec3 velocity = velocityOf[slot].xyz;
    float stretch = 1.0 + (1.0 - joined) * min(length(velocity) * shutter / radius, 1.5);
    ballOf[slot] = vec4(toWorld(point), radius * pow(stretch, -1.0 / 3.0));
    stretchOf[slot] = vec4(velocity / max(length(velocity), 1e-9), stretch);
}
