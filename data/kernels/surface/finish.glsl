// Softens the stairs along the liquid's outlines, and lays whitewater and sparks over it.
#include "lib/color.glsl"
#include "sky/sky.glsl"
#include "surface/grid.glsl"

// Blurs along an outline, never across it.
vec4 antialiased(ivec2 pixel) {
    float own = wetDepthAt(pixel);
    vec2 across = vec2(0.0);
    bool wet = false;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        ivec2 offset = ivec2(neighbour % 3, neighbour / 3) - 1;
        float other = wetDepthAt(pixel + offset);
        bool liquid = other == frontAt(pixel + offset);
        wet = wet || liquid;
        across += vec2(offset) * (liquid != (own == frontAt(pixel)) || abs(other - own) > cell_size ? 1.0 : 0.0);
    }
    if (!wet || across == vec2(0.0)) {
        return wetAt(pixel);
    }
    vec2 normal = normalize(across) / vec2(gridSize());
    vec2 along = normalize(vec2(-across.y, across.x)) / vec2(gridSize());
    vec2 uv = uvOf(pixel) + 0.2 * normal;
    return 0.2 * (wetFiltered(uv) + wetFiltered(uv + along) + wetFiltered(uv - along) + wetFiltered(uv + 2.0 * along) +
                  wetFiltered(uv - 2.0 * along));
}

void update(ivec2 pixel) {
    vec4 light = antialiased(pixel);
    int index = pixel.y * gridSize().x + pixel.x;
#if HAS_WHITEWATER
    float froth = float(frothOf[index]);
    // Bubble walls are thin, so froth has only a trace of the liquid's colour. In a glowing liquid it shines.
    vec3 white = exp(-liquid_absorption * cell_size) * (0.45 * sunLight() + skyLight()) + 2.0 * float(EMITS) * light.rgb;
    light = mix(light, vec4(white * float(gleamOf[index]) / max(froth, 1.0), 1.0), 1.0 - exp(-froth / shineUnits));
#endif
#if EMITS
    light.rgb += vec3(redOf[index], greenOf[index], blueOf[index]) / shineUnits;
#endif
    litOut = vec4(fitHalf(light.rgb), light.a);
}
