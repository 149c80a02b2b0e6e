#include "lib/noise.glsl"

// Space is cut into cubes, and each flares and dies away on its own beat. In a Look the height is 0.
Color evaluate(Site at) {
    ivec3 cube = ivec3(floor(vec3(at.position, parcel.position.y) / max(p_size, siteSpacing())));
    ivec2 key = cube.xy + cube.z * ivec2(7919, 104729);
    float time = t_rate + unpackRandom(hashSeeded(key, 255)).x;
    int life = int(time);
    uint bits = hashSeeded(key + 4099, life);
    float fading = 1.0 - (time - float(life));
    bool lit = float(bits >> 8) / 16777216.0 < p_density * p_level;
    float brightness = 0.3 + 0.7 * float(bits & 255u) / 255.0;
    return lit ? p_strength * sqrt(p_level) * fading * brightness * brightness * p_color : noColor();
}
