// Central differences of velocity about a cell's centre.
#include "flow/cells.glsl"
#include "flow/face_velocity.glsl"

// The derivatives along x in the first column, and along y in the second.
mat2 velocityGradient(ivec2 cell) {
    ivec2 left = isCell(cell - oneRight) ? cell - oneRight : cell;
    ivec2 right = isCell(cell + oneRight) ? cell + oneRight : cell;
    ivec2 below = isCell(cell - oneUp) ? cell - oneUp : cell;
    ivec2 above = isCell(cell + oneUp) ? cell + oneUp : cell;
    float dudx = velocityAt(cell + oneRight).x - velocityAt(cell).x;
    float dvdy = velocityAt(cell + oneUp).y - velocityAt(cell).y;
    float dvdx = velocityAt(right).y + velocityAt(right + oneUp).y - velocityAt(left).y - velocityAt(left + oneUp).y;
    float dudy = velocityAt(above).x + velocityAt(above + oneRight).x - velocityAt(below).x - velocityAt(below + oneRight).x;
    return mat2(dudx, 0.25 * dvdx, 0.25 * dudy, dvdy) / d_cell;
}

float curlOf(mat2 gradient) {
    return gradient[0].y - gradient[1].x;
}
