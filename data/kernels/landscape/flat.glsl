#include "landscape/screen.glsl"

void update(ivec2 pixel) {
    float aspect = float(gridSize().x) / float(gridSize().y);
    vec2 uv = 0.5 + 0.5 * screenOf(pixel) * max(d_extent.y, d_extent.x / aspect) / d_extent;
    bool inside = all(lessThanEqual(abs(uv - 0.5), vec2(0.5)));
    radianceOut = vec4(inside ? compositeFiltered(uv).rgb : p_border_color, 1.0);
}
