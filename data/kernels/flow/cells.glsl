// A flow field keeps x velocity on each cell's left face and y velocity on its bottom face. An axis that
// does not wrap has one more texel than cells, to hold the faces of the far edge.
const bvec2 wraps = bvec2(WRAP_X, WRAP_Y);
const ivec2 padding = ivec2(1 - WRAP_X, 1 - WRAP_Y);

// Where the two faces lie within a cell.
const vec2 leftFace = vec2(0.0, 0.5);
const vec2 bottomFace = vec2(0.5, 0.0);

bool isCellOf(ivec2 cell, ivec2 texels) {
    ivec2 cells = texels - padding;
    return (wraps.x || (cell.x >= 0 && cell.x < cells.x)) && (wraps.y || (cell.y >= 0 && cell.y < cells.y));
}

bool isCell(ivec2 cell) {
    return isCellOf(cell, gridSize());
}

ivec2 nearestCell(ivec2 cell) {
    ivec2 held = clamp(cell, ivec2(0), gridSize() - padding - 1);
    return ivec2(wraps.x ? cell.x : held.x, wraps.y ? cell.y : held.y);
}

// `faces` is how freely liquid crosses a cell's left, right, bottom and top.
bool isLiquid(ivec2 cell, vec4 faces) {
    return isCell(cell) && total(faces) > 0.0;
}

vec2 blockedAtSolids(vec2 velocity, vec4 faces) {
    return vec2(faces.x > 0.0 ? velocity.x : 0.0, faces.z > 0.0 ? velocity.y : 0.0);
}
