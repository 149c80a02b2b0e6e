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

vec3 daylightUnderSurface() {
    return sunUnderSurface() + diffuseTransmission * skyLight();
}

// How bright the bed is on average, with the light that the surface keeps turning back to it.
vec3 bedGlow(float depth) {
    vec3 returned = p_bed_color * internalReflection() * exp(-3.6 * extinction() * depth);
    return p_bed_color * daylightUnderSurface() * exp(-1.2 * extinction() * depth) / (1.0 - min(returned, 0.9));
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

// A solid in the air. A film of liquid darkens it and makes it a mirror.
vec3 shadeDry(vec3 point, vec3 ray, Hit hit, float wetness, float blur, float pixelAngle) {
    Finish finish = finishOf(point, hit, blur);
    Material material = finish.material;
    float sunlit = sunlitAbove(point + 0.004 * hit.normal);
    bool steel = hit.part == steelPart;
    vec3 normal = steel ? hit.normal : finish.normal;
    vec3 film = normalize(mix(normal, finish.base, 0.8 * wetness));
    vec3 daylight = skyLight() + sunLight() * sunDirection().y;
    vec3 below = inBasin ? 0.3 * bedGlow(waterAt(point).y) + 0.3 * p_deck_color * daylight : p_bed_color * daylight;
    vec3 light = sunLight() * sunlit * saturate(dot(normal, sunDirection())) + mix(below, skyLight(), 0.5 + 0.5 * normal.y);
    float roughness = steel ? 0.33 : mix(material.roughness, 0.22, wetness * wetness);

    vec3 mirrored = reflect(ray, film);
    vec3 around = mix(skyToward(mirrored, pixelAngle + 0.1 * roughness * roughness), skyLight(), smoothstep(0.3, 0.6, roughness));
    // What lies below the horizon is darkest just under it, where a real place has its walls and trees.
    around = mix(below * (steel ? 0.1 - 1.4 * mirrored.y : 1.0), around, smoothstep(0.0, 0.1, mirrored.y));
    float gloss = steel ? 0.75 : 0.03 + pow(1.0 - saturate(-dot(ray, film)), 5.0) * (1.0 - roughness) * (1.0 - roughness);
    vec3 diffuse = steel ? vec3(0.0) : material.albedo * (1.0 - material.porosity * wetness) * light;
    return mix(diffuse, around + sunLight() * sunlit * highlight(film, -ray, roughness * roughness), gloss);
}
