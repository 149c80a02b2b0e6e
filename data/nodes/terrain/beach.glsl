#include "lib/noise.glsl"

Number evaluate(Site at) {
    vec2 inland = vec2(cosTurns(p_direction / 360.0), cosTurns(p_direction / 360.0 - 0.25));
    vec2 offset = at.position - p_shore;
    float up = dot(offset, inland);
    float along = dot(offset, vec2(inland.y, -inland.x)) / p_cusp_spacing;

    // Horns and bays, unevenly spaced, which die away on either side of the waterline.
    float wander = stillNoise(vec2(0.6 * along, 0.37));
    float horn = 0.5 + 0.5 * cosTurns(along + 0.7 * wander);
    float fromShore = up / p_cusp_spacing;
    float cusps = p_cusps * (horn * (0.5 + 0.5 * horn) - 0.44 + wander) / (1.0 + fromShore * fromShore);

    // The bar meanders, and dips where rip channels cut it.
    float meander = stillNoise(vec2(0.35 * along + 7.3, 4.61));
    float fromBar = 3.5 * (up / p_bar_distance + 1.0 + 0.3 * meander);
    float bar = p_bar * (1.0 + stillNoise(vec2(0.5 * along - 3.1, 9.43))) * exp(-fromBar * fromBar);

    vec2 grain = vec2(0.5 * along * p_cusp_spacing, up) / p_relief_size;
    float relief = p_relief * (stillNoise(grain) + 0.4 * stillNoise(2.3 * grain + 11.7));

    // The slope rounds off into the level floor of the sea.
    float above = p_slope * (up + cusps) + p_depth;
    float knee = max(0.3 * p_depth - abs(above), 0.0);
    return max(above, 0.0) + knee * knee / (1.2 * p_depth) - p_depth + bar + relief;
}
