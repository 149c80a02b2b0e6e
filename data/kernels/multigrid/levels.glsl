// What all levels share. A coarse cell covers 4x4 children, or fewer at the far edges. It follows
// flow/cells.glsl.
#include "pressure/stride.glsl"

const int ratio = 4;

ivec2 gridCells() {
    return gridSize() - padding;
}

ivec2 coarser(ivec2 cells) {
    return (cells + ratio - 1) / ratio;
}

bool within(ivec2 cell, ivec2 cells) {
    return all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, cells));
}

// For a cell that is at most one beyond an edge.
ivec2 acrossSeams(ivec2 cell, ivec2 cells) {
    return cell + ivec2(wraps) * cells * (ivec2(lessThan(cell, ivec2(0))) - ivec2(greaterThanEqual(cell, cells)));
}

ivec2 childrenOf(ivec2 parent, ivec2 fineCells) {
    return min(fineCells - ratio * parent, ratio);
}

// Along each axis, the side of its parent on which a cell lies: -1 or 1.
ivec2 sidesOf(ivec2 cell) {
    return (cell & 2) - 1;
}

// A parent's value, and its slopes towards the values `beyond` its `sides` as far as liquid can reach them.
vec3 planeOf(float value, vec4 faces, ivec2 sides, vec2 beyond) {
    vec2 conductance = vec2(sides.x < 0 ? faces.x : faces.y, sides.y < 0 ? faces.z : faces.w);
    return vec3(value, vec2(sides) * min(conductance, 2.0) * (beyond - value) / float(ratio));
}

float heightOn(vec3 plane, ivec2 cell, ivec2 cells) {
    vec2 offset = vec2(cell & (ratio - 1)) + 0.5 - 0.5 * vec2(childrenOf(cell / ratio, cells));
    return plane.x + dot(plane.yz, offset);
}
