// The sun of a Sky node: the artist's own, or the one found in its picture.
#include "lib/direction.glsl"

// In radians.
const float sunRadius = 0.00465;

vec3 sunDirection() {
#if HAS_PICTURE
    return directionOf(found_sun.x - p_turn, found_sun.y);
#else
    return directionOf(180.0 - p_sun_azimuth, p_sun_elevation);
#endif
}

// How bright it makes a white face that looks straight at it.
vec3 sunLight() {
#if HAS_PICTURE
    return p_strength * found_sun_color;
#else
    return p_sun_color * smoothstep(-0.02, 0.02, sunDirection().y);
#endif
}
