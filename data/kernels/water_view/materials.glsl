#include "water_view/patterns.glsl"

struct Material {
    vec3 albedo;
    vec2 slope; // Along the pattern's two axes.
    float roughness;
    float porosity; // How much wetting darkens it.
};

// `trim` is 1 on the tiles of the second colour.
Material tiles(vec2 position, float trim, float blur) {
    vec2 grid = position / p_pattern_size;
    vec3 random = (unpackRandom(hashCell(ivec2(floor(grid)), 1)) - 0.5) * sharpness(p_pattern_size, blur);
    vec3 glaze = mix(p_bed_color, p_trim_color, trim) * (1.0 + (0.14 + 0.7 * trim) * random.z * vec3(1.3, 1.0, 0.8));
    float joint = 1.0 - (1.0 - linesAt(grid.x, 0.06, blur / p_pattern_size)) * (1.0 - linesAt(grid.y, 0.06, blur / p_pattern_size));
    return Material(mix(glaze, 0.62 * p_bed_color, joint), 0.03 * random.xy, mix(0.15, 0.8, joint), 0.0);
}

Material sand(vec2 position, float blur) {
    vec3 broad = mottle(position, 12.0 * p_pattern_size, 3, blur);
    vec3 grain = mottle(position, 0.35 * p_pattern_size, 3, blur);
    float phase = 2.0 * pi * (position.y / p_pattern_size + 3.0 * broad.x);
    float ridges = 0.16 * cos(phase) * sharpness(0.4 * p_pattern_size, blur) * saturate(0.5 + 2.0 * broad.y);
    return Material(p_bed_color * (1.0 + 0.25 * broad.x + 0.4 * grain.x), vec2(0.0, ridges) + 0.1 * grain.yz + 0.03 * broad.yz,
                    0.85, 0.55);
}

Material pebbles(vec2 position, float blur) {
    vec3 speckle = mottle(position, 0.9 * p_pattern_size, 4, blur);
    Stone stone = stoneAt(position / p_pattern_size + 0.12 * mottle(position, p_pattern_size, 1, blur).yz);
    float rounded = saturate(7.0 * stone.edge) * saturate(2.2 * (0.72 - length(stone.offset)));
    float sharp = sharpness(0.5 * p_pattern_size, blur);
    vec3 own = mix(p_bed_color, p_trim_color, stone.random.z * stone.random.z) * (0.45 + 1.3 * stone.random.x * stone.random.y);
    vec3 albedo = mix(0.55 * mix(p_bed_color, p_trim_color, 0.33), own * (0.1 + 0.9 * sqrt(rounded)), sharp);
    return Material(albedo * (1.0 + 0.5 * speckle.x), -stone.offset * (2.2 - rounded) * sharp, 0.6, 0.4);
}

Material wood(vec2 position, float blur) {
    float plank = position.y / p_pattern_size;
    vec3 random = unpackRandom(hashCell(ivec2(0, floor(plank)), 2));
    vec2 along = vec2(0.06 * position.x + 40.0 * random.x, position.y);
    float ring = 9.0 * (plank + 1.6 * mottle(along, 0.6 * p_pattern_size, 2, blur).x);
    float late = mix(0.3, pow(0.5 + 0.5 * sin(2.0 * pi * ring), 3.0), sharpness(0.05 * p_pattern_size, blur));
    vec3 fibres = mottle(along * vec2(0.5, 1.0), 0.04 * p_pattern_size, 3, blur);
    vec3 albedo = mix(p_bed_color, p_trim_color, saturate(0.55 * late + 0.7 * fibres.x + 0.25 * random.y));
    return Material(albedo * (1.0 - 0.85 * linesAt(plank, 0.012, blur / p_pattern_size)), vec2(0.0, 0.03 * fibres.z), 0.62, 0.3);
}

Material bedMaterial(vec2 position, float trim, float blur) {
#if p_bed == bed_tiles
    return tiles(position, trim, blur);
#elif p_bed == bed_sand
    return sand(position, blur);
#elif p_bed == bed_pebbles
    return pebbles(position, blur);
#elif p_bed == bed_wood
    return wood(position, blur);
#else
    return Material(p_bed_color, vec2(0.0), 0.7, 0.0);
#endif
}

// Slabs of sawn stone, `slab` in size.
Material paving(vec2 position, vec2 slab, float blur) {
    position.x += 0.5 * slab.x * floor(position.y / slab.y);
    vec2 grid = position / slab;
    vec3 random = unpackRandom(hashCell(ivec2(floor(grid)), 4));
    vec3 veins = mottle(position * vec2(0.4, 1.0) + 30.0 * random.xy, 0.16, 3, blur);
    vec3 pits = mottle(position, 0.018, 2, blur);
    float joint = max(linesAt(grid.x, 0.007 / slab.x, blur / slab.x), linesAt(grid.y, 0.007 / slab.y, blur / slab.y));
    vec3 stone = p_deck_color * (0.9 + 0.2 * random.z + veins.x * vec3(0.18, 0.23, 0.3) + 0.16 * pits.x);
    return Material(stone * (1.0 - 0.65 * joint), 0.05 * pits.yz, 0.75, 0.4);
}
