// The light that leaves the liquid: what it mirrors, and what comes up through it.
#include "water_view/foam.glsl"

// Ripples finer than the solver's cells. They are only drawn, and those under a pixel roughen the surface.
vec3 fineRipples(vec2 position, float blur) {
    const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    mat2 frame = mat2(1.0);
    float size = p_ripple_size;
    vec3 sum = vec3(0.0);
    for (int octave = 0; octave < 4 && p_ripples > 0.0; ++octave) {
        vec2 local = evolvingNoiseWithSlope(frame * position / size, cycles(1.5) * float(1 + octave)).yz;
        float sharp = sharpness(0.5 * size, blur);
        sum += vec3(p_ripples * sharp * (local * frame), 0.25 * p_ripples * p_ripples * (1.0 - sharp));
        frame = turn * frame;
        size *= 0.41;
    }
    return sum;
}

// The light that arrives just under the surface along a refracted ray. `cloud` is what the liquid scatters.
vec3 lightFromBelow(vec3 point, vec3 ray, vec3 cloud, float blur, float jitter) {
    float toBed = distanceToBed(point, ray);
    Hit hit = nearer(Hit(toBed, vec3(0.0, 1.0, 0.0), bedPart), hitSolids(point, ray, toBed));
    vec3 seen = point + hit.distance * ray;
    Finish finish = finishOf(seen, hit, blur);
    bool steel = hit.part == steelPart;
    vec3 albedo = steel ? vec3(0.3) : finish.material.albedo * (1.0 - 0.5 * finish.material.porosity);
    vec3 light = albedo * (lightUnder(seen, steel ? hit.normal : finish.normal, point.y, jitter) + glowFromAbove(seen, point.y - seen.y));
    return mix(cloud, light, exp(-extinction() * hit.distance));
}

// A solid as the waves mirror it, too broken up for its pattern to show.
vec3 glimpseOf(vec3 point, Hit hit) {
    vec3 albedo = hit.part == steelPart ? vec3(0.5) : isStone(point, hit) ? p_deck_color : p_bed == bed_tiles ? p_trim_color : p_bed_color;
    return albedo * (sunLight() * saturate(dot(hit.normal, sunDirection())) + 0.7 * skyLight());
}

Shade shadeLiquid(vec3 point, vec3 ray, vec4 water, vec3 sun, float blur, float pixelAngle, float jitter) {
    Place place = placeOf(point);
    vec3 ripples = fineRipples(point.xz, blur) * saturate(water.y / (0.1 * p_ripple_size));
    vec3 normal = normalOf(slopeSmooth(texelOf(place)) * place.turn * place.stirred + ripples.xy);
    // A face that looks away is hidden in truth, so it is turned to graze.
    normal = normalize(normal - ray * max(dot(ray, normal) + 0.02, 0.0));
    vec3 reflectance = fresnelExact(-dot(ray, normal), liquid_index);

    // A thick cloud is lit through the face just above it, and so shows the waves' relief and their shadows.
    float facing = saturate(dot(normal, sunDirection()));
    vec3 cloud = deepAlbedo(liquid_absorption, liquid_scattering) * (sun * facing * (1.0 - fresnelExact(facing, liquid_index)) + diffuseTransmission * skyLight());
    vec3 below = vec3(0.0);
    for (int channel = 0; channel < 3; ++channel) {
        vec3 only = vec3(equal(ivec3(channel), ivec3(0, 1, 2)));
        below += only * lightFromBelow(point, refract(ray, normal, 1.0 / dot(liquid_index, only)), cloud, 1.5 * blur, jitter);
    }
    // Light spreads as it leaves the denser medium.
    below /= liquid_index * liquid_index;

    float alpha = sqrt(sunRadius * sunRadius + ripples.z + pixelAngle * pixelAngle);
    vec3 glint = sun * highlight(normal, -ray, alpha) *
                 fresnelExact(saturate(dot(normalize(sunDirection() - ray), -ray)), liquid_index);
    vec3 glow = glowAt(point);
    // A ray that a wave sends downwards meets the next wave, and rises from there.
    vec3 mirrored = reflect(ray, normal);
    mirrored.y = abs(mirrored.y);
    Hit hit = hitSolids(point, mirrored, huge);
    bool blocked = hit.distance < huge;
    vec3 light = mix(below + 0.5 * glow, blocked ? glimpseOf(point + hit.distance * mirrored, hit) : vec3(0.0), reflectance) + glint;

    // Bubbles scatter the glow around them towards the eye.
    Foam foam = foamAt(point, water.zw * place.turn, coverOf(place).x, blur);
    vec3 daylit = (sun * facing + skyLight()) * (0.6 + 0.25 * min(foam.brightness, 1.2));
    return Shade(mix(light, daylit + foam.brightness * (2.0 * glow + 0.5 * glowAround(point)), foam.coverage),
                 blocked ? vec3(0.0) : reflectance * (1.0 - foam.coverage), mirrored, 3.0 * pixelAngle + 0.3 * sqrt(ripples.z));
}
