// The share of the sun that lies behind the liquid, blurred as far as the rays' own spacing calls for.
// Its alpha is the height toward the sun at which the liquid begins, from the box's middle.
#include "surface/grid.glsl"

void update(ivec2 texel) {
    const int reach = 3;
    vec4 sum = vec4(0.0);
    float first = -box_radius;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            ivec2 other = clamp(texel + ivec2(x, y), 0, SUN_CELLS - 1);
            int index = other.y * SUN_CELLS + other.x;
            float met = sunwardOf[index];
            vec3 light = vec3(landedOf[3 * index], landedOf[3 * index + 1], landedOf[3 * index + 2]) / shineUnits;
            sum += exp(-0.2 * float(x * x + y * y)) * vec4(light + float(met == -huge), 1.0);
            first = x == 0 && y == 0 ? max(first, met) : first;
        }
    }
    causticsOut = vec4(min(sum.rgb / sum.a, 20.0), first);
}
