// Follows a ray of sunlight through a corner of the map's texels, to where its red and its blue land.
// A place on the bed or a wall is named by the texel whose ray would reach it through flat water.
#include "caustics/boxes.glsl"
#include "caustics/sun.glsl"
#include "lib/optics.glsl"

// How red and blue slant under flat water, as x and y over z.
vec4 flatSlants() {
    vec3 red = underFlatWater(liquid_index.r);
    vec3 blue = underFlatWater(liquid_index.b);
    return vec4(red.xy / red.z, blue.xy / blue.z);
}

// A face that tilts towards the sun catches more of it, and mirrors less.
float passingThrough(vec3 normal, vec3 sun) {
    float facing = saturate(-dot(sun, normal));
    return facing / normal.z * (1.0 - fresnelExact(facing, liquid_index).g);
}

float passingFlatWater() {
    return passingThrough(vec3(0.0, 0.0, 1.0), sunRay());
}

// With the centres of the solver's cells at whole numbers.
vec2 cellUnder(ivec2 corner) {
    return vec2(corner) / vec2(mapSize) * vec2(SURFACE_X, SURFACE_Y) - 0.5;
}

vec3 normalOf(vec2 slope, float depth) {
    return normalize(vec3(depth > 0.0 ? -slope : vec2(0.0), 1.0));
}

float distanceToSolid(vec2 position, vec3 ray, float depth) {
    vec2 toWall = mix(position, d_extent - position, greaterThan(ray.xy, vec2(0.0))) / max(abs(ray.xy), 1e-6);
    return min(depth / max(-ray.z, 0.05), p_surroundings == surroundings_basin ? min(toWall.x, toWall.y) : huge);
}

vec2 landingOf(vec2 corner, vec3 ray, vec2 flatSlant, float depth) {
    vec2 texels = vec2(mapSize);
    vec2 aside = distanceToSolid(corner / texels * d_extent, ray, depth) * (ray.xy - flatSlant * ray.z);
    vec2 landing = corner + clamp(aside / d_extent * texels, -float(REACH), float(REACH));
    // What would leave the map folds back, as the rays of the mirrored waves beyond its edge would come in.
    return mix(texels - abs(texels - abs(landing)), landing, wraps);
}

vec4 landingsOf(ivec2 corner, vec3 normal, float depth, vec3 sun, vec4 slants) {
    return vec4(landingOf(vec2(corner), refract(sun, normal, 1.0 / liquid_index.r), slants.xy, depth),
                landingOf(vec2(corner), refract(sun, normal, 1.0 / liquid_index.b), slants.zw, depth));
}
