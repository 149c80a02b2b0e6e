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

Hit nearer(Hit one, Hit other) {
    if (other.distance < one.distance) {
        return other;
    }
    return one;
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
    if (origin.y > deckHeight() && ray.y < 0.0) {
        float toDeck = (deckHeight() - origin.y) / ray.y;
        if (beyondRim(origin + toDeck * ray) > 0.0) {
            return Hit(toDeck, vec3(0.0, 1.0, 0.0), deckPart);
        }
    }
    if (distance < 0.0 || origin.y + distance * ray.y > deckHeight()) {
        return miss;
    }
    return Hit(distance, toWall.x < toWall.y ? vec3(-sides.x, 0.0, 0.0) : vec3(0.0, 0.0, -sides.y), wallPart);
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
