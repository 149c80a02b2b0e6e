// Lights the surface as the pool's is lit: Fresnel, Snell and Beer and Lambert, each for every channel.
#include "lib/color.glsl"
#include "scene_view/eye.glsl"
#include "scene_view/surfaces.glsl"
#include "scene_view/floor.glsl"
#include "surface/passage.glsl"
#include "surface/surroundings.glsl"

// More liquid may lie along a ray that has left, or was mirrored. It colours the ray without bending it.
Gathered gatherBeyond(vec3 point, vec3 ray) {
    const float clear = 1.5;
    Gathered gathered = Gathered(0.0, vec3(0.0));
    vec3 place = toBox(point);
    vec3 heading = ray * boxAxes();
    float along = clear;
    float end = spanInBox(place, heading).y;
    for (int turn = 0; turn < VOLUME_STEPS / 3 && along < end; ++turn) {
        float stride = 1.0 + 2.0 * strideGrowth * float(turn);
        along += stride;
        Layers layers = layersAround(place + along * heading);
        vec4 found = sampleVolume(volumeFiltered, layers);
        gatherGlow(gathered, found.rgb, stride);
        gathered.thickness += stride * cell_size * smoothstep(0.3, 0.7, found.a);
    }
    return gathered;
}

vec3 seenThrough(Gathered gathered, vec3 light, vec3 cloud) {
    return mix(cloud, light, exp(-extinction() * gathered.thickness)) + gathered.glow;
}

// What a cloudy liquid sends back. The sun sinks into it, so thin parts shine even when it is behind them.
vec3 cloudLight(vec3 point, vec3 normal, vec3 sun) {
    vec3 fading = sqrt(3.0 * liquid_absorption * extinction()) + 0.3 * liquid_scattering;
    vec3 seen = inSunSquare(point);
    float under = max(causticsFiltered(seen.xy).a - seen.z - cell_size, 0.0);
    float facing = 0.25 + 0.75 * saturate(dot(normal, sunDirection()));
    return deepAlbedo(liquid_absorption, liquid_scattering) *
           (sunLight() * sun * facing * exp(-fading * under) + skyLight() * (0.7 + 0.3 * normal.y));
}

vec3 lightFromWithin(Camera camera, vec3 point, vec3 ray, vec3 normal, vec3 cloud, float dither) {
    vec3 inward = refract(ray, normal, 1.0 / liquid_index.g);
    Passage passage = passThrough(point, inward, normal);
    bool leaves = passage.normal != vec3(0.0);
    // A solid is looked for from a little way back, since the volume places it only to a cell.
    vec3 start = passage.point - (leaves ? 0.0 : min(1.5 * cell_size, passage.gathered.thickness)) * passage.ray;
    vec3 light = vec3(0.0);
    for (int channel = 0; channel < (DETAILED == 1 ? 3 : 1); ++channel) {
        vec3 only = DETAILED == 1 ? vec3(equal(ivec3(channel), ivec3(0, 1, 2))) : vec3(1.0);
        float index = dot(liquid_index, only) / total(only);
        // The channels' paths lie so close that they share green's far side.
        vec3 spread = refract(ray, normal, 1.0 / index) - inward;
        Passage own = passage;
        own.ray = normalize(passage.ray + spread);
        vec3 onward = leaves ? leaving(own, index) : own.ray;
        light += only * lightAlong(camera, start + spread * passage.gathered.thickness, onward, !leaves, dither);
    }
    if (leaves) {
        vec3 onward = leaving(passage, liquid_index.g);
        vec3 turnedBack = fresnelExact(dot(onward, passage.normal), liquid_index);
        // What turns back is not followed, but taken to cross as much liquid again.
        light = mix(seenThrough(gatherBeyond(passage.point, onward), light, cloud),
                    seenThrough(passage.gathered, skyBlurred(reflect(passage.ray, passage.normal), 0.3), cloud), turnedBack);
    } else {
        // The picture has the sunlight that reaches a wet solid, but the sky's came down through the liquid too.
        float fromSky = luminance(skyLight()) / (luminance(skyLight() + sunLight() * saturate(sunDirection().y)) + 1e-9);
        light *= exp(-liquid_absorption * passage.gathered.thickness * abs(passage.ray.y) * sqrt(fromSky));
    }
    return seenThrough(passage.gathered, light, cloud);
}

void update(ivec2 pixel) {
    const float brightest = 60.0;
    const float roughness = 0.12;
    Camera camera = eyeCamera();
    vec3 ray = rayThrough(camera, vec2(pixel) + 0.5);
    float depth = frontAt(pixel);
    wetOut = behindAt(pixel);
    wetDepthOut = behindDepthAt(pixel);
    if (depth >= behindDepthAt(pixel) || underMirror(camera.eye + depth * ray)) {
        return;
    }
    vec3 point = camera.eye + depth * ray;
    ray = normalize(ray);
    vec3 normal = entered(normalize(normalAt(pixel).xyz), point, ray);
    float dither = ditherAt(vec2(pixel));
    vec3 sun = sunPastMeshes(point, normal, dither);
    vec3 cloud = cloudLight(point, normal, sun);

    vec3 mirrored = reflect(ray, normal);
    vec3 around = seenThrough(gatherBeyond(point, mirrored), lightAlong(camera, point + cell_size * normal, mirrored, false, dither), cloud);
    vec3 light = mix(lightFromWithin(camera, point, ray, normal, cloud, dither), around, fresnelExact(-dot(ray, normal), liquid_index));
    light += sun * min(sunPastLiquid(point), 1.0) * sunMirrored(fresnelExact(1.0, liquid_index), normal, -ray, roughness);
    wetOut = vec4(fitHalf(min(light, brightest)), 1.0);
    wetDepthOut = depth;
}
