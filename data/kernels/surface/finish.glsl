// Softens the stairs along the liquid's outlines, and lays whitewater and sparks over it.
#include "lib/color.glsl"
#include "scene_view/eye.glsl"
#include "scene_view/surfaces.glsl"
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
    Camera camera = eyeCamera();
    vec3 point = camera.eye + min(frontAt(pixel), p_distance * 10.0) * rayThrough(camera, vec2(pixel) + 0.5);
    vec3 glow = vec3(0.0);
#if EMITS
    Layers layers = layersAround(toBox(point + cell_size * normalize(point - camera.eye)));
    glow = sampleVolume(volumeFiltered, layers).rgb;
    light.rgb += vec3(redOf[index], greenOf[index], blueOf[index]) / shineUnits;
#endif
#if HAS_WHITEWATER
    float cover = 1.0 - exp(-float(frothOf[index]) / shineUnits);
    // Bubble walls are thin, so froth has only a trace of the liquid's colour.
    vec3 white = exp(-liquid_absorption * cell_size) * (0.55 * sunLight() + 1.1 * skyLight());
    light = mix(light, vec4(white + 2.0 * glow, 1.0), cover);
#endif
    litOut = vec4(fitHalf(light.rgb), light.a);
}
