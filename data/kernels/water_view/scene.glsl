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

Shade shadeHit(vec3 point, vec3 ray, Hit hit, float pixelAngle, float jitter) {
    // Seen at a slant, a pixel covers more ground.
    float blur = max(hit.distance * pixelAngle / sqrt(max(abs(dot(ray, hit.normal)), 0.002)), 1e-5);
    Place place = placeOf(point);
    vec4 water = settled(surfaceSmooth(texelOf(place)), place);
    vec3 sun = sunLight() * sunlitAbove(point + 0.004 * hit.normal);
    bool onGround = hit.part == bedPart;
    float wet = onGround ? smoothstep(thinnestFilm, 2.0 * thinnestFilm, water.y) : 0.0;

    Shade shade = Shade(vec3(0.0), vec3(0.0), ray, 0.0);
    if (wet < 1.0) {
        float wetness = onGround ? coverOf(place).y : inBasin && hit.part == deckPart ? 0.85 * splashedAt(point, blur) : 0.0;
        shade = shadeDry(point, ray, hit, sun, wetness, blur);
        shade.light += onGround ? glowOnGround(point, blur) : vec3(0.0);
    }
    if (wet > 0.0) {
        Shade liquid = shadeLiquid(point, ray, water, sun, blur, pixelAngle, jitter);
        shade = Shade(mix(shade.light, liquid.light, wet), mix(shade.skyShare, liquid.skyShare, wet), liquid.toSky, liquid.spread);
    }
    shade.light += shade.skyShare * glowAlong(point, shade.toSky);
    return shade;
}

vec3 lightAlong(vec3 origin, vec3 ray, float pixelAngle, float jitter) {
    float toSurface = distanceToSurface(origin, ray);
    Hit hit = nearer(Hit(toSurface, vec3(0.0, 1.0, 0.0), bedPart), hitSolids(origin, ray, toSurface));
    float disc = saturate((1.5 * sunRadius - length(ray - sunDirection())) / pixelAngle + 0.5);
    Shade shade = Shade(400.0 * disc * sunLight(), vec3(1.0), ray, 0.0);
    float clear = 1.0;
    if (hit.distance < huge) {
        shade = shadeHit(origin + hit.distance * ray, ray, hit, pixelAngle, jitter);
        clear = exp(-hit.distance / p_visibility);
    }
    return mix(hazeToward(ray), shade.light + shade.skyShare * skyToward(shade.toSky, pixelAngle + shade.spread), clear);
}
