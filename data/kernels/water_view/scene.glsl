// Follows one ray from the eye.
#include "sky/sky.glsl"
#include "water_view/field.glsl"
#include "water_view/solids.glsl"
#include "water_view/finish.glsl"
#include "water_view/lighting.glsl"
#include "water_view/glow.glsl"
#include "water_view/liquid.glsl"

// A film thinner than this, in metres, only wets the bed.
const float thinnestFilm = 2e-4;

vec3 skyWithSun(vec3 ray, float pixelAngle) {
    float disc = saturate((1.5 * sunRadius - length(ray - sunDirection())) / pixelAngle + 0.5);
    return skyToward(ray, pixelAngle) + 400.0 * disc * sunLight();
}

vec3 lightAlong(vec3 origin, vec3 ray, float pixelAngle, float jitter) {
    float toSurface = distanceToSurface(origin, ray);
    Hit hit = nearer(Hit(toSurface, vec3(0.0, 1.0, 0.0), bedPart), hitSolids(origin, ray, toSurface));
    if (hit.distance >= huge) {
        return skyWithSun(ray, pixelAngle);
    }
    vec3 point = origin + hit.distance * ray;
    // Seen at a slant, a pixel covers more ground.
    float blur = max(hit.distance * pixelAngle / sqrt(max(abs(dot(ray, hit.normal)), 0.002)), 1e-5);

    Place place = placeOf(point);
    vec4 water = settled(surfaceSmooth(texelOf(place)), place);
    bool onGround = hit.part == bedPart;
    float wet = onGround ? smoothstep(thinnestFilm, 2.0 * thinnestFilm, water.y) : 0.0;
    vec3 light = vec3(0.0);
    if (wet > 0.0) {
        light = wet * shadeLiquid(point, ray, water, blur, pixelAngle, jitter);
    }
    if (wet < 1.0) {
        float wetness = onGround ? coverOf(place).y : hit.part == deckPart ? 0.85 * splashedAt(point, blur) : 0.0;
        vec3 dry = shadeDry(point, ray, hit, wetness, blur, pixelAngle);
        dry += onGround ? glowOnGround(point, blur) : vec3(0.0);
        float sheen = wetness * wetness * fresnelExact(saturate(-ray.y), liquid_index).g;
        light += (1.0 - wet) * (dry + sheen * glowAlong(point, reflect(ray, hit.normal)));
    }
    vec3 haze = skyToward(normalize(vec3(ray.x, 0.002, ray.z) + vec3(0.0, 0.0, 1e-6)), 0.02);
    return mix(haze, light, exp(-hit.distance / p_visibility));
}
