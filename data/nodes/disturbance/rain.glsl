#include "lib/crater.glsl"
#include "lib/noise.glsl"

// The ground is cut into plots as wide as a crater, so only four can reach any place. Each may catch one drop a step.
Disturbance evaluate(Site at) {
    float radius = resolvedRadius(p_radius);
    float width = 2.0 * craterReach * radius;
    float expected = p_rate * width * width * (inThumbnail ? 1.0 : stepSeconds());
    ivec2 first = ivec2(floor(at.position / width - 0.5));
    uint moment = scramble(inThumbnail ? 1u : uCounts.y);

    float rise = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        ivec2 plot = first + ivec2(corner & 1, corner >> 1);
        uint bits = scramble(hashSeeded(plot, 0) + moment);
        if (float(bits) < expected * 4294967296.0) {
            vec3 random = unpackRandom(scramble(bits + moment));
            Site landing = at;
            landing.position = (vec2(plot) + random.xy) * width;
            float inside = has_region == 1 ? step(in_region(landing), 0.0) : 1.0;
            rise += inside * (1.0 - p_variety * random.z) * craterAt(at.position - landing.position, radius);
        }
    }
    // In a downpour one drop stands for several, with the energy of them all.
    return rise * p_depth * sqrt(max(expected, 1.0)) / stepSeconds();
}
