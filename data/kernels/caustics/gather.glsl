// Each texel adds up its share of every beam that lands on it.
#include "caustics/boxes.glsl"

vec3 lightFrom(ivec2 block, vec2 texel) {
    vec3 light = vec3(0.0);
    for (int index = 0; index < BLOCK * BLOCK; ++index) {
        ivec2 ray = rayOf(block, index);
        vec4 red = redAt(ray);
        vec4 blue = blueAt(ray);
        vec3 shares = vec3(shareOn(ordered(red), texel), shareOn(ordered(greenBetween(red, blue)), texel),
                           shareOn(ordered(blue), texel));
        light += all(lessThan(ray, mapSize)) ? powerAt(ray) * shares : vec3(0.0);
    }
    return light;
}

void update(ivec2 texel) {
    ivec4 sources = ivec4(sourcesAt(texel / TILE));
    int width = sources.z - sources.x + 1;
    int count = width > 0 ? width * (sources.w - sources.y + 1) : 0;
    vec3 light = vec3(0.0);
    for (int index = 0; index < count; ++index) {
        ivec2 block = sources.xy + ivec2(index % width, index / width);
        if (touches(boundsAt(block), vec2(texel) - shiftOf(block), 1.0)) {
            light += lightFrom(block, vec2(texel) - shiftOf(block));
        }
    }
    focusedOut = vec4(light, 1.0);
}
