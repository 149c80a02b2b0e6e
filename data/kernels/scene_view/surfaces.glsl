// How surfaces answer the sun and the sky.
#include "sky/sky.glsl"
#include "scene_view/spilled.glsl"
#include "scene_view/sunlight.glsl"

vec3 schlick(vec3 headOn, float cosine, float roughness) {
    return headOn + (max(vec3(1.0 - roughness), headOn) - headOn) * pow(1.0 - saturate(cosine), 5.0);
}

// GGX, scaled so that a white matte face gives its cosine.
float highlight(vec3 normal, vec3 toEye, float roughness) {
    vec3 halfway = normalize(toEye + sunDirection());
    float width = max(roughness * roughness, 0.004);
    float alignment = saturate(dot(normal, halfway));
    float peak = width / (1.0 + alignment * alignment * (width * width - 1.0));
    float sunward = saturate(dot(normal, sunDirection()));
    float eyeward = max(dot(normal, toEye), 1e-3);
    return peak * peak * sunward * 0.5 / mix(2.0 * sunward * eyeward, sunward + eyeward, width);
}

vec3 sunMirrored(vec3 headOn, vec3 normal, vec3 toEye, float roughness) {
    float cosine = dot(toEye, normalize(toEye + sunDirection()));
    return sunLight() * schlick(headOn, cosine, 0.0) * highlight(normal, toEye, roughness);
}

// The sky without its detail, which a small or rough face could not show anyway.
vec3 skyBlurred(vec3 ray, float roughness) {
#if HAS_PICTURE
    vec3 sky = skyToward(ray, 0.1);
#else
    vec3 sky = skyGradient(ray.y) + 0.15 * sunLight() * exp(-4.0 * length(ray - sunDirection()));
#endif
    return mix(sky, skyLight(), roughness) * mix(0.15, 1.0, smoothstep(-0.1 - roughness, roughness, ray.y)) +
           (1.0 - roughness) * softboxesToward(ray, 0.02 + 2.0 * roughness * roughness);
}

vec3 lightFalling(vec3 point, vec3 normal, vec3 sun) {
    return sunLight() * sun * saturate(dot(normal, sunDirection())) + skyLight() * (0.6 + 0.4 * normal.y) +
           spillOnto(point, normal);
}

// Interleaved gradient noise: neighbours differ as much as they can, so a small blur removes it.
float ditherAt(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}
