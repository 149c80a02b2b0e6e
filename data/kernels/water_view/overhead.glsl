// The domain from straight above, without perspective.
#include "water_view/scene.glsl"
#include "lib/color.glsl"

void update(ivec2 cell) {
    vec2 position = (uvOf(cell) - 0.5) * d_extent;
    vec3 eye = vec3(position.x, 0.0, -position.y);
    float height = max(d_extent.x, d_extent.y);
    eye.y = waterAt(eye).x + height;
    vec3 light = lightAlong(eye, vec3(0.0, -1.0, 0.0), d_extent.x / float(gridSize().x) / height, 0.5);
    compositeOut = vec4(fitHalf(light), 1.0);
}
