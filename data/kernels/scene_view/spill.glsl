// Adds up the lamps that stand for the liquid, each a patch of its surface.
#include "particles/box.glsl"
#include "scene_view/spill_frame.glsl"

void update(ivec2 texel) {
    ivec3 cell = ivec3(texel.x, texel.y / SPILL_CELLS, texel.y % SPILL_CELLS);
    vec3 point = spillPosition((vec3(cell) + 0.5) / float(SPILL_CELLS));
    vec2 side = vec2(boxCells.xz) * cell_size / float(LAMPS);
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < LAMPS * LAMPS; ++lamp) {
        vec2 across = (vec2(lamp % LAMPS, lamp / LAMPS) + 0.5) * side;
        vec3 source = box_corner + boxAxes() * vec3(across.x, toBox(tank_middle).y * cell_size, across.y);
        vec3 offset = point - source;
        float squared = dot(offset, offset) + side.x * side.y;
        // Little of it gets below the rim.
        float rising = smoothstep(-0.35, 0.25, offset.y * inversesqrt(squared));
        sum += vec3(lampOf[3 * lamp], lampOf[3 * lamp + 1], lampOf[3 * lamp + 2]) * rising / squared;
    }
    spillOut = vec4(sum * lamp_area * p_spill / (2.0 * pi * float(LAMP_UNITS)), 1.0);
}
