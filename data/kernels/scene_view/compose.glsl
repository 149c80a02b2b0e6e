// Puts glass and fog before the lit scene, and averages each pixel's samples.
#include "lib/color.glsl"
#include "scene_view/eye.glsl"
#include "scene_view/fog_depth.glsl"

float clearnessTo(vec2 uv, float depth) {
    Camera camera = eyeCamera();
    vec3 ray = rayThrough(camera, uv * vec2(gridSize()));
    vec3 heading = normalize(ray);
    float start = fogStart(camera, heading);
    return exp(-fogOver(camera.eye.y + start * heading.y, heading.y, max(depth * length(ray) - start, 0.0)));
}

#if !CUT_OUT
// The fog is coarser than the picture. Of the four texels around, those at this depth count most.
vec4 fogBefore(vec2 uv, float depth) {
    vec2 place = uv * vec2(fogSize()) - 0.5;
    ivec2 first = ivec2(floor(place));
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        ivec2 texel = first + ivec2(corner & 1, corner >> 1);
        vec2 nearness = 1.01 - abs(place - vec2(texel));
        float other = depthAt(ivec2((vec2(texel) + 0.5) / vec2(fogSize()) * vec2(depthSize())));
        float weight = nearness.x * nearness.y / (0.02 + abs(other - depth) / min(other, depth));
        sum += weight * fogAt(texel);
        weights += weight;
    }
    return sum / weights;
}
#endif

vec4 sampleAt(ivec2 texel) {
    vec2 uv = (vec2(texel) + 0.5) / vec2(litSize());
#if CUT_OUT
    vec4 fog = vec4(0.0, 0.0, 0.0, 1.0);
#else
    vec4 fog = fogBefore(uv, depthAt(texel));
#endif
#if HAS_GLASS
    if (panesAt(texel).y > 0.0) {
        vec4 taken = takenAt(texel);
        vec4 gleam = gleamAt(texel);
        vec4 behind = litFiltered(uv + vec2(taken.a, gleam.a));
        vec3 passed = exp(-taken.rgb);
        // Glass colours only the fog that lies behind it.
        float reaching = max(clearnessTo(uv, panesAt(texel).x / panesAt(texel).y), fog.a);
        float before = (1.0 - reaching) / max(1.0 - fog.a, 1e-4);
        // Each face's gleam passes through about half of the others.
        vec3 light = behind.rgb * fog.a * passed + fog.rgb * mix(passed, vec3(1.0), before) + gleam.rgb * sqrt(passed) * reaching;
        return vec4(light, 1.0 - (1.0 - behind.a) * total(passed) / 3.0);
    }
#endif
    return vec4(litAt(texel).rgb * fog.a + fog.rgb, litAt(texel).a);
}

void update(ivec2 pixel) {
    vec4 sum = vec4(0.0);
    for (int index = 0; index < SAMPLES_ACROSS * SAMPLES_ACROSS; ++index) {
        sum += sampleAt(SAMPLES_ACROSS * pixel + ivec2(index % SAMPLES_ACROSS, index / SAMPLES_ACROSS));
    }
    sum /= float(SAMPLES_ACROSS * SAMPLES_ACROSS);
    sharpOut = vec4(fitHalf(sum.rgb), sum.a);
}
