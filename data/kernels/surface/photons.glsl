// Sends a ray of sunlight through each texel of the sun's square, and counts it where it lands.
// `sunward` gets the height toward the sun at which the ray met the liquid.
#include "sky/sun.glsl"
#include "scene_view/sun_frame.glsl"
#include "surface/sun_square.glsl"
#include "surface/passage.glsl"

bool touchesScene(vec3 point) {
    return false;
}

// How far along a ray the liquid begins, in cells, or `huge`.
float firstLiquid(vec3 place, vec3 ray) {
    const float threshold = 0.35;
    vec2 span = spanInBox(place, ray);
    float last = 0.0;
    for (float along = span.x; along < span.y; along += 1.0) {
        Layers layers = layersAround(place + along * ray);
        float full = sampleVolume(volumeFiltered, layers).a;
        if (full > threshold) {
            return along - (full - threshold) / (full - last);
        }
        last = full;
    }
    return huge;
}

void land(vec2 uv, vec3 light) {
    vec2 place = uv * float(SUN_CELLS) - 0.5;
    ivec2 first = ivec2(floor(clamp(place, -2.0, float(SUN_CELLS))));
    for (int corner = 0; corner < 4; ++corner) {
        ivec2 texel = first + ivec2(corner & 1, corner >> 1);
        vec2 weights = max(1.0 - abs(place - vec2(texel)), 0.0);
        if (texel == clamp(texel, ivec2(0), ivec2(SUN_CELLS - 1))) {
            uvec3 amount = uvec3(light * weights.x * weights.y * shineUnits + 0.5);
            int index = 3 * (texel.y * SUN_CELLS + texel.x);
            atomicAdd(landedOf[index], amount.r);
            atomicAdd(landedOf[index + 1], amount.g);
            atomicAdd(landedOf[index + 2], amount.b);
        }
    }
}

void run() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (texel.x >= SUN_CELLS || texel.y >= SUN_CELLS) {
        return;
    }
    vec3 ray = -sunDirection();
    vec3 start = box_middle + sunAxes() * vec3((2.0 * (vec2(texel) + 0.5) / float(SUN_CELLS) - 1.0) * box_radius, 0.0);
    float along = firstLiquid(toBox(start), ray * boxAxes());
    if (along == huge) {
        sunwardOf[texel.y * SUN_CELLS + texel.x] = -huge;
        return;
    }
    vec3 point = start + along * cell_size * ray;
    Layers layers = layersAround(toBox(point));
    vec3 normal = entered(normalize(boxAxes() * sampleVolume(slopeFiltered, layers).xyz - 1e-4 * ray), point, ray);
    Passage passage = passThrough(point, refract(ray, normal, 1.0 / liquid_index.g), normal);
    sunwardOf[texel.y * SUN_CELLS + texel.x] = -along * cell_size;

    vec3 light = (1.0 - fresnelExact(-dot(ray, normal), liquid_index)) * exp(-extinction() * passage.gathered.thickness);
    point = passage.point;
    if (passage.normal != vec3(0.0)) {
        // Whatever takes the light is thought of as level with the box's lowest corner.
        ray = leaving(passage, liquid_index.g);
        light *= (1.0 - fresnelExact(dot(ray, passage.normal), liquid_index)) * step(ray.y, 0.0);
        point += ray * max(point.y - box_lowest, 0.0) / max(-ray.y, 1e-3);
    }
    land(inSunSquare(point).xy, light);
}
