// One ray a pixel into a scene of ground, sky and the effect.
#include "landscape/screen.glsl"
#include "landscape/camera.glsl"
#include "landscape/sky.glsl"
#include "landscape/effect.glsl"
#include "landscape/relief.glsl"
#include "lib/color.glsl"

// The slope of waves or drifts. Octaves finer than a pixel are left out, since they would only shimmer.
vec2 bumpSlope(vec2 position, float footprint) {
    const int octaves = 5;
    const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    mat2 frame = mat2(1.0);
    float size = p_bump_size;
    float steepness = p_bumps;
    vec2 slope = vec2(0.0);
    for (int octave = 0; octave < octaves; ++octave) {
        vec2 point = frame * position / size * vec2(0.7, 1.0);
        vec2 local = evolvingNoiseWithSlope(point, t_bump_speed * float(1 + (octave + 1) / 2)).yz;
        slope += steepness * smoothstep(1.0, 4.0, size / footprint) * (local * vec2(0.7, 1.0) * frame);
        frame = turn * frame;
        size *= 0.41;
        steepness *= p_bump_detail;
    }
    return slope;
}

float fresnel(float cosine) {
    return mix(p_reflectance, 1.0, pow(1.0 - saturate(cosine), 5.0) * (1.0 - p_roughness) * (1.0 - p_roughness));
}

// The sun's GGX highlight, times the cosine at which its light arrives.
float highlight(vec3 normal, vec3 toEye) {
    vec3 halfway = normalize(toEye + toSun());
    float alpha = p_roughness * p_roughness + 0.004;
    float aligned = saturate(dot(normal, halfway));
    float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    float lit = saturate(dot(normal, toSun()));
    float seen = saturate(dot(normal, toEye));
    float visibility = 0.5 / max(mix(2.0 * lit * seen, lit + seen, alpha), 1e-3);
    return alpha * alpha / (spread * spread) * visibility * lit * fresnel(dot(halfway, toEye));
}

// Facets about a pixel wide, of which a few face the eye at any moment.
float glitterAt(vec2 position, vec3 toEye, float footprint) {
    float size = exp2(ceil(log2(1.5 * footprint)));
    vec3 random = unpackRandom(hashCell(ivec2(floor(position / size)), 9));
    float facing = fract(random.x + 0.7 * dot(toEye, random.yzx));
    float round = saturate(1.0 - 2.0 * length(fract(position / size) - 0.5));
    return p_glitter * round * pow(facing, 160.0);
}

vec3 shadeGround(vec3 point, vec3 ray, float footprint, float pixelAngle, float jitter) {
    // Seen at a slant, a pixel covers more ground.
    float slanted = footprint / sqrt(max(-ray.y, 0.002));
    vec2 bumps = bumpSlope(point.xz, slanted);
    vec2 slope = bumps + reliefSlope(point, footprint);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    vec3 albedo = p_ground_color;
    vec3 emission = vec3(0.0);
#if p_placement == placement_ground
    // Light from just under the surface wavers with the waves above it.
    vec2 uv = groundUv(point) + (1.0 - p_paint) * 0.04 * p_bump_size * bumps / d_extent;
    vec3 effect = mix(p_ambient_color, smoothComposite(uv), edgeFade(uv));
    albedo = mix(albedo, effect, p_paint);
    emission = effect * (1.0 - p_paint);
#endif

    float sunlight = sunlightAt(point, jitter);
    float openness = opennessAt(point);
    vec3 diffuse = p_sun_color * sunlight * saturate(dot(normal, toSun())) + openness * skyGradient(0.6 * normal.y) +
                   effectLighting(point, normal);
    float specular = highlight(normal, -ray) + glitterAt(point.xz, -ray, slanted);

    vec3 mirrored = reflect(ray, normal);
    mirrored.y = abs(mirrored.y);
    float blur = pixelAngle + 0.1 * p_roughness * p_roughness;
    vec3 sharp = behindHills(skyAlong(mirrored, 2.0 * blur) + effectAlong(point, mirrored, huge, jitter), mirrored, 2.0 * blur);
    vec3 reflection = openness * mix(sharp, skyGradient(mirrored.y), smoothstep(0.2, 0.7, p_roughness));
    return mix(albedo * diffuse + emission, reflection, fresnel(dot(normal, -ray))) + p_sun_color * sunlight * specular;
}

void update(ivec2 pixel) {
    Camera camera = orbitCamera();
    vec2 screen = screenOf(pixel);
    vec3 ray = normalize(camera.forward + screen.x * camera.right + screen.y * camera.up);
    float pixelAngle = 2.0 * length(camera.up) / float(gridSize().y);
    float jitter = fract(dot(vec2(pixel), vec2(0.7548777, 0.5698403)));

    vec3 light;
    if (ray.y < -1e-5) {
        float distance = distanceToGround(camera.eye, ray);
        light = shadeGround(camera.eye + ray * distance, ray, max(distance, 1e-3) * pixelAngle, pixelAngle, jitter);
        light = mix(light, behindHills(p_horizon_color, vec3(ray.x, 0.0, ray.z), pixelAngle), 1.0 - exp(-distance / p_visibility));
        light += effectAlong(camera.eye, ray, distance, jitter);
    } else {
        const float sunRadius = 0.012;
        float disc = saturate((sunRadius - length(ray - toSun())) / pixelAngle + 0.5);
        vec3 sky = skyAlong(ray, pixelAngle) + 30.0 * disc * p_sun_color;
        vec3 effect = effectAlong(camera.eye, ray, huge, jitter);
        light = p_placement == placement_sky ? behindHills(sky + effect, ray, pixelAngle) : behindHills(sky, ray, pixelAngle) + effect;
    }
    radianceOut = vec4(fitHalf(light), 1.0);
}
