#include "sky/sun.glsl"

// The way that sunlight travels, in the domain's frame, where z is up. A sun that has set lights nothing,
// so any direction will do for it.
vec3 sunRay() {
    vec3 world = sunDirection();
    return -normalize(vec3(world.x, -world.z, max(world.y, 0.02)));
}

vec3 underFlatWater(float index) {
    return refract(sunRay(), vec3(0.0, 0.0, 1.0), 1.0 / index);
}
