// Adds small things to the pixels that they cover, dimmed by the liquid before them: the light of glowing
// particles, or how much of the view whitewater blocks.
#include "scene_view/eye.glsl"
#include "scene_view/ball.glsl"
#include "surface/grid.glsl"

#if SPARKS
#include "scene_view/emission.glsl"

// Its strength in each channel, and its centre and radius.
vec3 speckIn(int slot, out vec4 ball) {
    ball = vec4(placeOf[slot].xyz, 0.12 * cell_size);
    // Only some particles hold a cell that shows as a point, or the points would merge.
    float share = unpackRandom(scramble(uint(placeOf[slot].w))).x;
    return placeOf[slot].w > 0.0 ? p_sparks * 8.0 * pow(share, 12.0) * emissionOf(slot) : vec3(0.0);
}

void add(int index, uvec3 amount) {
    atomicAdd(redOf[index], amount.r);
    atomicAdd(greenOf[index], amount.g);
    atomicAdd(blueOf[index], amount.b);
}
#else
#include "lib/noise.glsl"

vec3 speckIn(int slot, out vec4 ball) {
    float share = unpackRandom(scramble(uint(slot))).x;
    ball = vec4(speckOf[slot].xyz, speck_radius * (0.6 + 1.2 * share * share * share));
    return vec3(speckOf[slot].w);
}

void add(int index, uvec3 amount) {
    atomicAdd(frothOf[index], amount.g);
}
#endif

void run() {
    const float smallest = 0.9;
    int slot = threadIndex();
    vec4 ball;
    vec3 strength = slot < SPECKS ? speckIn(slot, ball) : vec3(0.0);
    if (largest(strength) < 0.004) {
        return;
    }
    Camera camera = eyeCamera();
    float depth = clipOf(camera, ball.xyz).w;
    // A speck is never drawn smaller than a pixel, and fades as it is spread.
    float radius = max(ball.w, smallest * depth * pixelAngleOf(camera));
    strength *= ball.w * ball.w / (radius * radius);
    ball.w = radius;
    Layers layers = layersAround(toBox(ball.xyz));
    float sunk = smoothstep(0.5, 0.9, sampleVolume(volumeFiltered, layers).a);

    ivec4 bounds = ivec4(ceil(boundsOf(ball, camera) - 0.5));
    for (int y = bounds.y; y < bounds.w; ++y) {
        for (int x = bounds.x; x < bounds.z; ++x) {
            ivec2 pixel = ivec2(x, y);
            float within = entering(ball, camera.eye, rayThrough(camera, vec2(pixel) + 0.5)).y / (radius * radius);
            if (within > 0.0 && depth < behindDepthAt(pixel)) {
                float under = max(depth - frontAt(pixel) - 0.5 * cell_size, 0.0);
                // A bubble under the surface mirrors at its rim and is clear in the middle.
                float shape = SPARKS == 1 ? 3.0 * within * within : smoothstep(0.0, 0.3, within) * (1.0 - 0.75 * sunk * within);
                vec3 passed = exp(-under * (liquid_absorption + liquid_scattering));
                add(y * gridSize().x + x, uvec3(shineUnits * strength * shape * passed + 0.5));
            }
        }
    }
}
