// What stands in and around the liquid: a basin's walls and deck, and the solver's obstacles as posts.

const int bedPart = 0;
const int wallPart = 1;
const int deckPart = 2;
const int postPart = 3;
const int steelPart = 4;

struct Hit {
    float distance;
    vec3 normal;
    int part;
};

const Hit miss = Hit(huge, vec3(0.0, 1.0, 0.0), bedPart);

// Intersections are inlined in many places, and kept free of branches, over which SwiftShader takes minutes.
Hit nearer(Hit one, Hit other) {
    bool second = other.distance < one.distance;
    return Hit(min(one.distance, other.distance), mix(one.normal, other.normal, bvec3(second)),
               one.part + int(second) * (other.part - one.part));
}

float unlessMissed(float distance, bvec2 met) {
    return mix(huge, distance, all(met));
}

float deckHeight() {
    return rest_level + p_rim_height;
}

// How far outside the basin a point lies, seen from above.
float beyondRim(vec3 point) {
    vec2 outside = abs(point.xz) - 0.5 * d_extent;
    return max(outside.x, outside.y);
}

Hit hitBasin(vec3 origin, vec3 ray) {
    vec2 sides = 2.0 * step(0.0, ray.xz) - 1.0;
    vec2 toWall = (0.5 * d_extent - origin.xz * sides) / max(abs(ray.xz), 1e-6);
    float distance = min(toWall.x, toWall.y);
    float toDeck = (origin.y - deckHeight()) / max(-ray.y, 1e-9);
    Hit deck = Hit(unlessMissed(toDeck, greaterThan(vec2(min(toDeck, -ray.y), beyondRim(origin + toDeck * ray)), vec2(0.0))),
                   vec3(0.0, 1.0, 0.0), deckPart);
    vec2 facing = -sides * mix(vec2(0.0, 1.0), vec2(1.0, 0.0), bvec2(toWall.x < toWall.y));
    bvec2 onWall = bvec2(distance >= 0.0, origin.y + distance * ray.y <= deckHeight());
    return nearer(deck, Hit(unlessMissed(distance, onWall), vec3(facing.x, 0.0, facing.y), wallPart));
}

#include "water_view/posts.glsl"
#include "water_view/ladder.glsl"

Hit hitSolids(vec3 origin, vec3 ray, float reach) {
    Hit hit = hitPosts(origin, ray, reach);
    if (inBasin) {
        hit = nearer(nearer(hit, hitBasin(origin, ray)), hitLadder(origin, ray));
    }
    return hit;
}
