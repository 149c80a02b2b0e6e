// Lights what is nearest at each pixel: a mesh, a particle, the floor or the sky, compared in metres of depth.
#include "lib/color.glsl"
#include "scene_view/eye.glsl"
#include "scene_view/finishes.glsl"
#include "scene_view/surfaces.glsl"
#include "scene_view/floor.glsl"

#if HAS_MESHES
vec3 meshLight(ivec2 pixel, vec3 point, vec3 toEye, float footprint) {
    vec4 paint = paintAt(pixel);
    vec3 normal = normalize(facingAt(pixel).xyz);
    float roughness = facingAt(pixel).w;
    int finish = int(paint.a + 0.5);
    if (finish == lamp) {
        return paint.rgb;
    }
    if (finish == stone) {
        float grain = grainAt(point, footprint);
        paint.rgb *= exp2(0.6 * grain);
        roughness = saturate(roughness * exp2(0.4 * grain));
    }
    vec3 headOn = finish == metal ? paint.rgb : vec3(0.04);
    vec3 sun = sunReaching(point, normal, ditherAt(vec2(pixel)));
    vec3 mirrored = reflect(-toEye, normal);
    vec3 around = skyBlurred(mirrored, roughness) + spillOnto(point, mirrored);
    return (finish == metal ? vec3(0.0) : paint.rgb) * lightFalling(point, normal, sun) +
           sun * sunMirrored(headOn, normal, toEye, roughness) +
           around * schlick(headOn, dot(normal, toEye), roughness) + drapedOn(point, normal);
}
#endif

#if HAS_BEADS
#include "scene_view/bead.glsl"
#include "scene_view/ball.glsl"

vec3 beadLight(int slot, vec3 normal, vec3 toEye) {
    vec4 light = lightOf[slot];
    vec4 sheen = sheenOf[slot];
    float roughness = mix(0.8, 0.2, p_gloss);
    // Each ball is round, yet together they mirror the sky as one surface does.
    vec3 blended = normalize(mix(normal, sheen.xyz, 0.6 * length(sheen.xyz)));
    vec3 mirrored = skyBlurred(reflect(-toEye, blended), roughness) * schlick(vec3(0.04), dot(blended, toEye), roughness);
    float roundness = 0.1 + 0.6 * saturate(dot(normal, toEye)) + 0.5 * saturate(0.5 + 0.5 * normal.y);
    // Like any glowing body that light sinks into, the liquid is brightest where it is seen edge on.
    float grazing = 1.0 - abs(dot(sheen.xyz, toEye));
    roundness *= mix(1.0, 0.3 + 2.0 * grazing * grazing, p_relief * length(sheen.xyz));
    return light.rgb * roundness + p_gloss * (sheen.w * mirrored + light.w * sunMirrored(vec3(0.04), blended, toEye, roughness));
}
#endif

#if HAS_FLOOR
// A rough floor smears an image along the line of sight.
vec3 mirrorImage(ivec2 pixel, float roughness) {
    const int taps = 2 * SHADOW_TAPS;
    float dither = ditherAt(vec2(pixel));
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < taps; ++tap) {
        float along = (float(tap) + dither) / float(taps) * 2.0 - 1.0;
        vec2 offset = vec2(0.15 * sin(37.0 * along), along * abs(along));
        sum += mirrorFiltered(uvOf(pixel) + 0.5 * roughness * roughness * offset).rgb;
    }
    return sum / float(taps);
}
#endif

void update(ivec2 pixel) {
    const float brightest = 60.0;
    Camera camera = eyeCamera();
    vec3 ray = rayThrough(camera, vec2(pixel) + 0.5);
    vec3 toEye = -normalize(ray);
    float angle = pixelAngleOf(camera);

    float meshDepth = huge;
    float beadDepth = huge;
    float floorDepth = huge;
#if HAS_MESHES
    meshDepth = nearnessAt(pixel) > 0.0 ? nearestDepth() / nearnessAt(pixel) : huge;
#endif
#if HAS_BEADS
    int slot = int(claimOf[pixel.y * gridSize().x + pixel.x] & ((1u << SLOT_BITS) - 1u)) - 1;
    vec4 bead = beadIn(max(slot, 0));
    beadDepth = slot >= 0 ? entering(bead, camera.eye, ray).x : huge;
#endif
#if HAS_FLOOR
    // The floor gives way by a hair, so a face that lies in it never flickers.
    floorDepth = ray.y < 0.0 && camera.eye.y > p_floor_height ? 1.002 * (p_floor_height - camera.eye.y) / ray.y : huge;
#endif
    float depth = min(min(meshDepth, beadDepth), floorDepth);
    vec3 point = camera.eye + depth * ray;

    vec4 light = vec4(0.0);
    if (depth == huge) {
#if !CUT_OUT
        float disc = smoothstep(2.5 * sunRadius + angle, 2.5 * sunRadius - angle, length(toEye + sunDirection()));
        light.rgb = (DETAILED == 1 ? skyToward(-toEye, angle) : skyBlurred(-toEye, 0.0)) + 25.0 * disc * sunLight();
#endif
#if HAS_MESHES
    } else if (depth == meshDepth) {
        light = vec4(meshLight(pixel, point, toEye, depth * angle), 1.0);
#endif
#if HAS_BEADS
    } else if (depth == beadDepth) {
        light = vec4(beadLight(slot, normalize(point - bead.xyz), toEye), 1.0);
#endif
#if HAS_FLOOR
    } else {
        point.y = p_floor_height;
        float footprint = depth * angle / max(toEye.y, 0.02);
        vec3 image = mirrorImage(pixel, floorRoughness(grainAt(point, footprint)));
        light = vec4(floorLight(point, toEye, footprint, ditherAt(vec2(pixel)), image), 1.0);
#endif
    }
    litOut = vec4(fitHalf(min(light.rgb, brightest)), light.a);
    depthOut = min(depth, 1e4 * p_distance);
}
