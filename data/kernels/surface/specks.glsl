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

void add(int index, vec3 strength, vec3 normal, float facing, float sunk) {
    uvec3 amount = uvec3(shineUnits * strength * 3.0 * pow(facing, 4.0) + 0.5);
    atomicAdd(redOf[index], amount.r);
    atomicAdd(greenOf[index], amount.g);
    atomicAdd(blueOf[index], amount.b);
}
#else
#include "lib/noise.glsl"
#include "sky/sun.glsl"

vec3 speckIn(int slot, out vec4 ball) {
    float share = unpackRandom(scramble(uint(slot))).x;
    ball = vec4(speckOf[slot].xyz, speck_radius * (0.6 + 2.0 * pow(share, 8.0)));
    return vec3(speckOf[slot].w);
}

// A bubble is clear in the middle and mirrors at its rim, most of all under the surface, where the rim
// reflects totally. It is bright toward the light and dark away from it.
void add(int index, vec3 strength, vec3 normal, float facing, float sunk) {
    float rim = smoothstep(0.85, 0.5, facing);
    float lit = dot(normal, normalize(sunDirection() + vec3(0.0, 1.01, 0.0)));
    float blocked = strength.g * smoothstep(0.0, 0.35, facing) * mix(mix(0.35, 0.08, sunk), 0.8, rim);
    float brightness = 0.12 + 0.3 * (1.0 - sunk) + 1.6 * pow(saturate(0.5 + 0.5 * lit), 4.0);
    atomicAdd(frothOf[index], uint(shineUnits * blocked + 0.5));
    atomicAdd(gleamOf[index], uint(shineUnits * blocked * brightness + 0.5));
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
            vec3 ray = rayThrough(camera, vec2(pixel) + 0.5);
            vec2 hit = entering(ball, camera.eye, ray);
            if (hit.y > 0.0 && depth < behindDepthAt(pixel)) {
                float under = max(depth - frontAt(pixel) - 0.5 * cell_size, 0.0);
                vec3 passed = exp(-under * (liquid_absorption + liquid_scattering));
                vec3 normal = (camera.eye + hit.x * ray - ball.xyz) / radius;
                add(y * gridSize().x + x, strength * passed, normal, sqrt(hit.y) / radius, sunk);
            }
        }
    }
}
