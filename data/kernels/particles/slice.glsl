// A plane of cells across the box. Seen from above, its rows run as a 2D domain's do.

const int sliceDepth = p_slice_axis == slice_axis_x ? boxCells.x : p_slice_axis == slice_axis_y ? boxCells.y : boxCells.z;

ivec3 cellBehind(ivec2 texel, int layer) {
    if (p_slice_axis == slice_axis_y) {
        return ivec3(texel.x, layer, boxCells.z - 1 - texel.y);
    }
    return p_slice_axis == slice_axis_x ? ivec3(layer, texel.y, texel.x) : ivec3(texel, layer);
}

ivec3 cellOfSlice(ivec2 texel) {
    return cellBehind(texel, min(int(p_slice_at * float(sliceDepth)), sliceDepth - 1));
}

// The same axes for a vector: right, up, and across the slice.
vec3 inSliceAxes(vec3 own) {
    return p_slice_axis == slice_axis_y ? vec3(own.x, -own.z, own.y) : p_slice_axis == slice_axis_x ? own.zyx : own;
}
