// Follows a ray through the volume. The includer defines touchesScene(), for a point of the world.
#include "lib/optics.glsl"
#include "surface/grid.glsl"

bool touchesScene(vec3 point);

// What a ray has gathered: the metres of liquid that it crossed, and the light given off along them.
struct Gathered {
    float thickness;
    vec3 glow;
};

// A ray where it is about to leave the liquid, in the world's axes.
struct Passage {
    Gathered gathered;
    vec3 point;
    vec3 ray;
    vec3 normal; // Outward, or zero where a solid takes the ray.
};

vec3 extinction() {
    return liquid_absorption + liquid_scattering;
}

// In cells. A large box takes longer strides, so that the loops need no more turns.
const float firstStride = 0.7;
const float strideGrowth = float(max(CELLS_X, max(CELLS_Y, CELLS_Z))) * 3.0 / float(VOLUME_STEPS * VOLUME_STEPS);

// Where a ray enters and leaves the cells that can hold liquid.
vec2 spanInBox(vec3 place, vec3 ray) {
    vec3 toLeast = (vec3(-1.0) - place) / (ray + 1e-12);
    vec3 toGreatest = (vec3(boxCells) + 1.0 - place) / (ray + 1e-12);
    return vec2(largest(min(toLeast, toGreatest)), -largest(-max(toLeast, toGreatest)));
}

void gatherGlow(inout Gathered gathered, vec3 light, float cells) {
#if EMITS
    gathered.glow += light * exp(-extinction() * gathered.thickness) * cells * cell_size / glow_path * p_haze;
#endif
}

// A liquid that lies against a wall has the wall's shape, however its particles are stacked. In the box's axes.
vec3 flattened(vec3 normal, vec3 place) {
    Layers layers = layersAround(place);
    vec4 wall = sampleVolume(boundFiltered, layers);
    vec3 offset = place - 0.5 * vec3(boxCells);
    vec3 beyond = abs(offset) - 0.5 * vec3(boxCells);
    vec4 face = vec4(sign(offset) * step(largest(beyond), beyond), -largest(beyond));
    vec4 bound = wall.w < face.w ? wall : face;
    vec3 toWall = normalize(bound.xyz + 1e-6);
    return normalize(mix(normal, toWall, smoothstep(0.9, 0.4, bound.w) * smoothstep(0.5, 0.8, dot(normal, toWall))));
}

// The normal with which a ray enters, in the world's axes. A face that looks away is hidden in truth, so it is
// turned to graze.
vec3 entered(vec3 normal, vec3 point, vec3 ray) {
    normal = boxAxes() * flattened(normal * boxAxes(), toBox(point));
    return normalize(normal - ray * max(dot(ray, normal) + 0.05, 0.0));
}

bool meetsSolid(vec3 place, vec3 normal) {
    Layers layers = layersAround(place);
    vec4 bound = sampleVolume(boundFiltered, layers);
    vec3 point = toWorld(place);
    bool onWall = OPAQUE_WALLS == 1 && bound.w < 0.9 && dot(bound.xyz, normal) > 0.0;
    return onWall || (HAS_GROUND == 1 && point.y < p_floor_height + 0.7 * cell_size) || touchesScene(point);
}

// From just inside the surface. The far side lies where the fullness has fallen to half of the most that the
// ray met, which also finds that of a thread too thin to fill a cell.
Passage passThrough(vec3 point, vec3 ray, vec3 entryNormal) {
    const int mostBounces = 2;
    vec3 place = toBox(point);
    ray = ray * boxAxes();
    Gathered gathered = Gathered(0.0, vec3(0.0));
    vec3 normal = vec3(0.0);
    float peak = 0.0;
    float last = 0.0;
    int bounces = 0;
    for (int turn = 0; turn < VOLUME_STEPS; ++turn) {
        float stride = firstStride + strideGrowth * float(turn);
        Layers layers = layersAround(place + stride * ray);
        vec4 found = sampleVolume(volumeFiltered, layers);
        peak = max(peak, found.a);
        bool leaves = found.a <= 0.5 * peak;
        if (leaves) {
            layers = layersAround(place + 0.5 * stride * ray);
            float midway = sampleVolume(volumeFiltered, layers).a;
            vec2 ends = midway <= 0.5 * peak ? vec2(last, midway) : vec2(midway, found.a);
            stride *= 0.5 * (step(0.5 * peak, midway) + saturate((ends.x - 0.5 * peak) / max(ends.x - ends.y, 1e-6)));
        }
        gatherGlow(gathered, found.rgb, stride);
        gathered.thickness += stride * cell_size * clamp(peak / 0.8, 0.3, 1.0);
        place += stride * ray;
        last = found.a;
        if (!leaves) {
            continue;
        }
        // A drop is too small for the volume to know its shape, and is taken for a ball.
        layers = layersAround(place);
        normal = normalize(sampleVolume(slopeFiltered, layers).xyz + 1e-4 * ray);
        normal = normalize(mix(reflect(entryNormal * boxAxes(), ray), normal, bounces > 0 ? 1.0 : smoothstep(0.1, 0.5, peak)));
        normal = flattened(normal, place);
        normal = normalize(normal + ray * max(0.05 - dot(ray, normal), 0.0));
        if (meetsSolid(place, normal)) {
            normal = vec3(0.0);
            break;
        }
        if (bounces == mostBounces || refract(ray, -normal, liquid_index.g) != vec3(0.0)) {
            break;
        }
        ray = reflect(ray, normal);
        last = 0.5 * peak;
        peak = 0.0;
        ++bounces;
    }
    return Passage(gathered, toWorld(place), boxAxes() * ray, boxAxes() * normal);
}

// The way on for one index. A ray that is still trapped after its last bounce skims the surface.
vec3 leaving(Passage passage, float index) {
    vec3 along = index * (passage.ray - passage.normal * dot(passage.ray, passage.normal));
    return normalize(along + passage.normal * sqrt(max(1.0 - dot(along, along), 0.01)));
}
