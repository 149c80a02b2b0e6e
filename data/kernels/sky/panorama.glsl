// The whole sky, laid out as a Sky's own picture is.
#include "lib/color.glsl"
#include "sky/sky.glsl"

void update(ivec2 texel) {
    vec2 angles = (uvOf(texel) - 0.5) * vec2(2.0 * pi, pi);
    vec3 ray = vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
    panoramaOut = vec4(fitHalf(skyToward(ray, pi / float(gridSize().y))), 1.0);
}
