// Lights each particle once, which leaves only its highlight to each pixel.
#include "lib/noise.glsl"
#include "sky/sky.glsl"
#include "particles/box.glsl"
#include "scene_view/emission.glsl"
#include "scene_view/sunlight.glsl"

vec4 bodyAround(vec3 place) {
    ivec3 cell = ivec3(floor(place - 0.5));
    vec3 t = place - 0.5 - vec3(cell);
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 8; ++corner) {
        vec4 body = bodyOf[nearestIndex(cell + octant(corner))];
        sum += weightOf(octant(corner), t) * vec4(body.xyz, max(body.w, 0.0));
    }
    return sum;
}

// A few of the particles in sight stand for all of them as a lamp.
void addToLamps(uint id, vec3 place, vec3 light) {
    if (scramble(id) % uint(LAMP_STRIDE) == 0u) {
        ivec2 lamp = clamp(ivec2(place.xz / vec2(boxCells.xz) * float(LAMPS)), 0, LAMPS - 1);
        uvec3 amount = uvec3(min(light, 100.0) * float(LAMP_UNITS) + 0.5);
        int first = 3 * (lamp.x + LAMPS * lamp.y);
        atomicAdd(lampOf[first], amount.r);
        atomicAdd(lampOf[first + 1], amount.g);
        atomicAdd(lampOf[first + 2], amount.b);
    }
}

void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot >= CAPACITY || placeOf[slot].w <= 0.0) {
        return;
    }
    vec3 point = placeOf[slot].xyz;
    uint id = uint(placeOf[slot].w);
    vec3 random = unpackRandom(scramble(id));
    vec3 place = toBox(point);
    vec4 body = bodyAround(place);

    // Spray has no slope of its own, and is lit from all sides.
    float solid = smoothstep(0.0, 0.15, length(body.xyz)) * smoothstep(0.97, 0.75, body.w);
    vec3 normal = normalize(body.xyz + vec3(0.0, 1e-3, 0.0));
    float open = smoothstep(-0.1, 0.55, body.w);
    float sunward = mix(0.7, saturate(0.2 + 0.8 * dot(normal, sunDirection())), solid);
    vec3 sun = sunReaching(point + bead_radius * sunDirection(), sunDirection(), random.x);
    vec3 sky = skyLight() * open * mix(1.0, 0.5 + 0.2 * normal.y + 0.6 * max(dot(normal, sunDirection()), 0.0), solid);

    // Few are bright and most are dim, with a mean of one.
    float brightness = mix(1.0, 5.0 * pow(random.y, 4.0), p_variation);
    float crest = 1.0 + p_relief * clamp((point.y - tank_middle.y + bead_radius) / (0.15 * tank_depth), -1.0, 1.0);
    vec3 glow = emissionOf(slot);
#if HAS_BEADS
    glow = (glow + p_speed_colors(saturate(length(velocityOf[slot].xyz) / p_top_speed))) * brightness * crest * crest;
#endif
    vec3 albedo = p_color * mix(1.0, 2.0 * random.z, 0.5 * p_variation);
    vec3 light = albedo * (sunLight() * sun * sunward + sky) + glow * open * open;
    lightOf[slot] = vec4(light, luminance(sun));
    sheenOf[slot] = vec4(normal * solid, open);
    addToLamps(id, place, (HAS_BEADS == 1 ? light : glow) * smoothstep(0.1, 0.3, body.w));
}
