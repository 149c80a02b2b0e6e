#include "flow/cells.glsl"
#include "pressure/projection.glsl"

void update(ivec2 cell) {
    vec3 result = projected(cell);
    velocityOut = result.xy;
    pressureOut = result.z;
}
