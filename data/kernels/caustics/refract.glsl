// Sends a ray of sunlight through each corner of the map's texels, and notes where red and blue land.
// A place on the bed or a wall is named by the texel whose ray would reach it through flat water.
#include "caustics/sun.glsl"
#include "lib/optics.glsl"

const bvec2 wraps = bvec2(WRAP_X, WRAP_Y);
const ivec2 padding = ivec2(1);

float distanceToSolid(vec2 position, vec3 ray, float depth) {
    vec2 toWall = mix(position, d_extent - position, greaterThan(ray.xy, vec2(0.0))) / max(abs(ray.xy), 1e-6);
    return min(depth / max(-ray.z, 0.05), p_surroundings == surroundings_basin ? min(toWall.x, toWall.y) : huge);
}

vec2 landingOf(vec2 corner, vec3 normal, float depth, float index) {
    vec2 texels = vec2(gridSize() - padding);
    vec3 ray = refract(sunRay(), normal, 1.0 / index);
    vec3 level = underFlatWater(index);
    vec2 aside = distanceToSolid(corner / texels * d_extent, ray, depth) * (ray.xy - level.xy * ray.z / level.z);
    vec2 landing = corner + clamp(aside / d_extent * texels, -float(REACH), float(REACH));
    // What would leave the map folds back, as the rays of the mirrored waves beyond its edge would come in.
    return mix(texels - abs(texels - abs(landing)), landing, wraps);
}

void update(ivec2 corner) {
    vec2 texel = vec2(corner) / vec2(gridSize() - padding) * vec2(slopeSize()) - 0.5;
    vec2 slope = slopeSmooth(texel);
    float depth = surfaceLerp(texel).y;
    slope *= depth > 0.0 ? 1.0 : 0.0;
    vec3 normal = normalize(vec3(-slope, 1.0));
    landingOut = vec4(landingOf(vec2(corner), normal, depth, liquid_index.r),
                      landingOf(vec2(corner), normal, depth, liquid_index.b));

    // A face that tilts towards the sun catches more of it, and mirrors less.
    float facing = saturate(-dot(sunRay(), normal));
    float passed = facing / normal.z * (1.0 - fresnelExact(facing, liquid_index).g);
    fluxOut = passed / (-sunRay().z * (1.0 - fresnelExact(-sunRay().z, liquid_index).g));
}
