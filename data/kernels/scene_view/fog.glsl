// Marches through the fog: the light that it adds to a pixel, and the share that it lets through.
#include "scene_view/eye.glsl"
#include "scene_view/fog_depth.glsl"
#include "scene_view/surfaces.glsl"

// Henyey and Greenstein's, with a mean of 1.
float phase(float cosine) {
    const float forward = 0.6;
    return (1.0 - forward * forward) / pow(1.0 + forward * forward - 2.0 * forward * cosine, 1.5);
}

void update(ivec2 pixel) {
    Camera camera = eyeCamera();
    vec3 ray = rayThrough(camera, vec2(pixel) + 0.5);
    float end = depthAt(ivec2(uvOf(pixel) * vec2(depthSize()))) * length(ray);
    ray = normalize(ray);
    float start = min(fogStart(camera, ray), end);
    vec4 ball = shadowedBall();
    float detailed = clamp(distance(camera.eye, ball.xyz) + ball.w, start, end);
    float stride = (detailed - start) / float(FOG_STEPS);
    vec3 sun = 0.25 * sunLight() * phase(dot(ray, sunDirection()));

    // Sixteen offsets in each block of four by four, which the next pass blurs.
    ivec2 low = pixel & 1;
    ivec2 high = pixel >> 1 & 1;
    float offset = (float(8 * (low.x ^ low.y) + 4 * low.y + 2 * (high.x ^ high.y) + high.y) + 0.5) / 16.0;

    vec4 fog = vec4(0.0, 0.0, 0.0, 1.0);
    for (int turn = 0; turn < FOG_STEPS; ++turn) {
        float along = start + float(turn) * stride;
        vec3 point = camera.eye + (along + offset * stride) * ray;
        vec3 seen = seenFromSun(point);
        float passed = exp(-fogOver(camera.eye.y + along * ray.y, ray.y, stride));
        vec3 light = sun * sunAt(seen) * throughGlass(seen) + 0.5 * skyLight() + 0.25 * spillReaching(point);
        fog = vec4(fog.rgb + fog.a * (1.0 - passed) * light, fog.a * passed);
    }
    float beyond = exp(-fogOver(camera.eye.y + detailed * ray.y, ray.y, end - detailed));
    fogOut = vec4(fog.rgb + fog.a * (1.0 - beyond) * skyBlurred(vec3(ray.x, max(ray.y, 0.0), ray.z), 0.0), fog.a * beyond);
}
