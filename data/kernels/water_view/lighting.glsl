// The light on solids, above the liquid and under it.
#include "lib/optics.glsl"

// Of diffuse light, the surface lets this share in, and turns about half back down.
const float diffuseTransmission = 0.93;

vec3 internalReflection() {
    return 1.0 - diffuseTransmission / (liquid_index * liquid_index);
}

vec3 extinction() {
    return liquid_absorption + liquid_scattering;
}

// The sun's GGX highlight, without Fresnel's factor. `alpha` is the spread of the slopes.
float highlight(vec3 normal, vec3 toEye, float alpha) {
    vec3 halfway = normalize(toEye + sunDirection());
    vec3 askew = cross(normal, halfway);
    float spread = dot(askew, askew) + alpha * alpha * dot(normal, halfway) * dot(normal, halfway);
    float lit = saturate(dot(normal, sunDirection()));
    float seen = saturate(dot(normal, toEye));
    return alpha * alpha / (spread * spread) * lit * 0.5 / max(mix(2.0 * lit * seen, lit + seen, alpha), 1e-3);
}

float sunlitAbove(vec3 point) {
    return hitSolids(point, sunDirection(), huge).distance < huge ? 0.0 : 1.0;
}

// The light that flat liquid lets through, on a level face just under it.
vec3 sunUnderSurface() {
    float rise = saturate(sunDirection().y);
    return sunLight() * rise * (1.0 - fresnelExact(rise, liquid_index));
}

// How bright the bed is on average, with the light that the surface keeps turning back to it.
vec3 bedGlow(float depth) {
    vec3 returned = p_bed_color * internalReflection() * exp(-3.6 * extinction() * depth);
    vec3 entering = sunUnderSurface() + diffuseTransmission * skyLight();
    return p_bed_color * entering * exp(-1.2 * extinction() * depth) / (1.0 - min(returned, 0.9));
}

vec3 causticsOver(vec3 entry) {
    Place place = placeOf(entry);
    return mix(vec3(1.0), causticsFiltered(place.uv).rgb, place.stirred);
}

// `level` is the height of the surface over the point.
vec3 lightUnder(vec3 point, vec3 normal, float level, float jitter) {
    vec3 toSun = -refract(-normalize(sunDirection() * vec3(1.0, 0.0, 1.0) + vec3(0.0, max(sunDirection().y, 0.02), 0.0)),
                          vec3(0.0, 1.0, 0.0), 1.0 / liquid_index.g);
    float sunken = max(level - point.y, 0.0);
    float path = sunken / toSun.y;
    vec3 entry = point + path * toSun;
    vec3 sun = sunUnderSurface() / toSun.y * saturate(dot(normal, toSun)) * exp(-extinction() * path) * causticsOver(entry);
    if (inBasin || HAS_POSTS == 1) {
        // Waves bend the rays that pass an edge, so its shadow wavers, and softens with depth.
        Place place = placeOf(entry);
        vec2 bend = slopeFiltered(place.uv) * place.turn * (1.0 - 1.0 / liquid_index.g);
        vec3 from = point + 0.004 * normal;
        vec3 wavering = normalize(toSun + vec3(bend.x, 0.0, bend.y) * 0.5 + 0.012 * (jitter - 0.5) * vec3(1.0, 0.0, 1.0));
        sun *= hitSolids(from, wavering, path).distance < path ? 0.0 : sunlitAbove(from + path * wavering);
    }

    float depth = max(level - bedAt(point), sunken);
    vec3 fromBed = bedGlow(depth) * exp(-1.8 * extinction() * (depth - sunken));
    vec3 fromAbove = diffuseTransmission * skyLight() * exp(-1.2 * extinction() * sunken) +
                     bedGlow(depth) * internalReflection() * exp(-1.8 * extinction() * (depth + sunken));
    // Corners see less of both.
    vec2 toWalls = 0.5 * d_extent - abs(point.xz) + 9.0 * abs(normal.xz);
    float clear = inBasin ? min(min(toWalls.x, toWalls.y), depth - sunken + 9.0 * saturate(normal.y)) : huge;
    return sun + mix(fromBed, fromAbove, 0.5 + 0.5 * normal.y) * (1.0 - 0.3 * exp(-5.0 * clear / max(depth, 1e-3)));
}

vec3 daylight() {
    return skyLight() + sunLight() * saturate(sunDirection().y);
}

// Light on its way to the eye, all but that of the sky which is mirrored in it. Compilers inline every call, and
// some take minutes over a shader that looks the sky up in many places.
struct Shade {
    vec3 light;
    vec3 skyShare;
    vec3 toSky;
    float spread; // How blurred the sky is, in radians.
};

// Polished steel shows the sky, the deck or the liquid, with a dark band where a real place has its trees.
Shade shadeSteel(vec3 point, vec3 ray, vec3 normal) {
    const float polish = 0.75;
    vec3 mirrored = reflect(ray, normal);
    vec3 landing = point + mirrored * (point.y - deckHeight() + 0.1) / max(-mirrored.y, 0.01);
    vec3 ground = mix(0.35 * bedGlow(waterAt(point).y), p_deck_color * daylight(), smoothstep(-0.1, 0.1, beyondRim(landing)));
    // Brushing draws the sun out along each tube, so that even an upright one catches it.
    vec2 aside = normalize(mirrored.xz + 1e-6) - normalize(sunDirection().xz + 1e-6);
    vec3 sun = sunLight() * (highlight(normal, -ray, 0.08) + 0.8 * exp(-6.0 * dot(aside, aside)));
    return Shade(polish * (ground * saturate(-1.8 * mirrored.y) + sun), vec3(polish * smoothstep(0.0, 0.15, mirrored.y)), mirrored, 0.02);
}

// A solid in the air. A film of liquid darkens it and makes it a mirror.
Shade shadeDry(vec3 point, vec3 ray, Hit hit, vec3 sun, float wetness, float blur) {
    if (inBasin && hit.part == steelPart) {
        return shadeSteel(point, ray, hit.normal);
    }
    Finish finish = finishOf(point, hit, blur);
    Material material = finish.material;
    vec3 below = inBasin ? 0.3 * (bedGlow(waterAt(point).y) + p_deck_color * daylight()) : p_bed_color * daylight();
    vec3 light = sun * saturate(dot(finish.normal, sunDirection())) + mix(below, skyLight(), 0.5 + 0.5 * finish.normal.y);

    vec3 film = normalize(mix(finish.normal, finish.base, 0.8 * wetness));
    float roughness = mix(material.roughness, 0.22, wetness * wetness);
    vec3 mirrored = reflect(ray, film);
    float upward = smoothstep(-0.1, 0.0, mirrored.y);
    float dull = smoothstep(0.3, 0.6, roughness);
    vec3 sheen = mix(below, dull * skyLight(), upward) + sun * highlight(film, -ray, roughness * roughness);
    float gloss = 0.03 + 0.97 * pow(1.0 - saturate(-dot(ray, film)), 5.0) * (1.0 - roughness) * (1.0 - roughness);
    return Shade(mix(material.albedo * (1.0 - material.porosity * wetness) * light, sheen, gloss),
                 vec3(gloss * upward * (1.0 - dull)), mirrored, 0.1 * roughness * roughness);
}
