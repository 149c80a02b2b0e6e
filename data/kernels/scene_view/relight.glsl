// Casts the liquid's shadow, caustics and glow on a game's picture. What a pixel is made of is unknown, so it is
// taken for a matte face under the preset's own sun and sky.
#include "lib/color.glsl"
#include "scene_view/eye.glsl"
#include "scene_view/surfaces.glsl"

vec3 offsetAt(Camera camera, ivec2 pixel) {
    return behindDepthAt(pixel) * rayThrough(camera, vec2(pixel) + 0.5);
}

// Toward the neighbour that is likelier to lie on the same face.
vec3 tangentAt(Camera camera, ivec2 pixel, ivec2 heading) {
    vec3 ahead = offsetAt(camera, pixel + heading) - offsetAt(camera, pixel);
    vec3 back = offsetAt(camera, pixel) - offsetAt(camera, pixel - heading);
    return normalize(dot(ahead, ahead) < dot(back, back) ? ahead : back);
}

void update(ivec2 pixel) {
    Camera camera = eyeCamera();
    vec3 point = camera.eye + offsetAt(camera, pixel);
    relitOut = behindAt(pixel);
    // It fades before it reaches the sky, which has a depth too.
    float strength = host_casting * smoothstep(6.0, 4.0, distance(point, scene_middle) / scene_radius);
    if (strength <= 0.0) {
        return;
    }
    vec3 normal = normalize(cross(tangentAt(camera, pixel, ivec2(1, 0)), tangentAt(camera, pixel, ivec2(0, 1))));
    vec3 sun = sunLight() * saturate(dot(normal, sunDirection()));
    vec3 usual = sun + skyLight() * (0.6 + 0.4 * normal.y);
    vec3 albedo = min(relitOut.rgb / max(usual, 1e-6), 1.0);
    vec3 change = sun * (sunReaching(point, normal, ditherAt(vec2(pixel))) - 1.0) + spillOnto(point, normal);
    relitOut.rgb = fitHalf(max(relitOut.rgb + strength * albedo * change, 0.0));
}
