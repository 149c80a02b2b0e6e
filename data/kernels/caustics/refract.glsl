// Sends a ray of sunlight through each corner of the map's texels, and notes where red and blue land.
#include "caustics/ray.glsl"

void update(ivec2 corner) {
    float depth = surfaceLerp(cellUnder(corner)).y;
    vec3 normal = normalOf(slopeSmooth(cellUnder(corner)), depth);
    landingOut = landingsOf(corner, normal, depth, sunRay(), flatSlants());
    fluxOut = passingThrough(normal, sunRay()) / passingFlatWater();
}
