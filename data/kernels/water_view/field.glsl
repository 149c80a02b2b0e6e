// The solver's fields as the view sees them: over the whole world, which has Y up and its origin under the
// domain's centre. Beyond a wall they are mirrored, and beyond an open edge they come to rest.
#include "landscape/ground.glsl"

const bool inBasin = p_surroundings == surroundings_basin;

struct Place {
    vec2 uv;      // Within the domain.
    vec2 turn;    // From a slope or a velocity of the fields to one along the world's x and z.
    float stirred; // 1 where the solver has a say, and 0 beyond an open edge.
};

Place placeOf(vec3 point) {
    vec2 uv = groundUv(point);
    vec2 open = vec2(OPEN_SIDES, uv.y < 0.5 ? OPEN_BOTTOM : OPEN_TOP) * (inBasin ? 0.0 : 1.0);
    vec2 phase = mod(uv, 2.0) - 1.0;
    bvec2 mirrored = bvec2(WRAP_X == 0 && open.x == 0.0, WRAP_Y == 0 && open.y == 0.0);
    vec2 inside = mix(vec2(1.0), smoothstep(0.0, 0.04, 0.5 - abs(uv - 0.5)), open);
    return Place(mix(uv, 1.0 - abs(phase), mirrored), mix(vec2(1.0), 1.0 - 2.0 * step(0.0, phase), mirrored) * vec2(1.0, -1.0),
                 inside.x * inside.y);
}

vec4 settled(vec4 surface, Place place) {
    float bed = surface.x - surface.y;
    float level = max(rest_level, bed);
    return mix(vec4(level, level - bed, 0.0, 0.0), surface, place.stirred);
}

// The height of the surface, the depth under it, and its velocity.
vec4 waterAt(vec3 point) {
    Place place = placeOf(point);
    return settled(surfaceFiltered(place.uv), place);
}

vec2 texelOf(Place place) {
    return place.uv * vec2(surfaceSize()) - 0.5;
}

float bedAt(vec3 point) {
    vec4 water = waterAt(point);
    return water.x - water.y;
}

// Foam and wetness.
vec2 coverOf(Place place) {
#if HAS_COVER
    return coverSmooth(texelOf(place)) * vec2(place.stirred, 1.0);
#else
    return vec2(0.0);
#endif
}

vec3 normalOf(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

float heightAbove(vec3 point) {
    return point.y - waterAt(point).x;
}

// How far a ray travels before it meets the liquid or the dry bed. Each stride is safe on a moderate slope.
float distanceToSurface(vec3 origin, vec3 ray) {
    const float steepest = 0.4;
    const int strides = 96;
    const int halvings = 6;
    float closing = steepest * length(ray.xz) - ray.y;
    float before = 0.0;
    float after = 0.0;
    float gap = heightAbove(origin);
    for (int stride = 0; stride < strides && closing > 0.0 && gap > 0.0; ++stride) {
        before = after;
        after += max(gap / closing, after * (0.004 + 0.001 * float(stride)));
        gap = heightAbove(origin + after * ray);
    }
    if (gap > 0.0) {
        // What is still unmet lies too far off for its waves to show.
        return ray.y < 0.0 ? after - gap / ray.y : huge;
    }
    for (int halving = 0; halving < halvings; ++halving) {
        float middle = 0.5 * (before + after);
        bool under = heightAbove(origin + middle * ray) <= 0.0;
        before = under ? before : middle;
        after = under ? middle : after;
    }
    return 0.5 * (before + after);
}

// The same under the liquid, where refraction has made every ray steep.
float distanceToBed(vec3 origin, vec3 ray) {
    float distance = 0.0;
    for (int turn = 0; turn < (LEVEL_BED == 1 ? 1 : 3); ++turn) {
        distance = max(origin.y - bedAt(origin + distance * ray), 0.0) / max(-ray.y, 0.05);
    }
    return distance;
}
