// The conductances of a coarser grid, by the rules for resistors. Averaging instead would close a narrow
// gap more with every level, and the coarse correction would then overshoot. It follows levels.glsl.

// The near and the far faces of one slice of children across an axis, each in parallel.
vec2 sliceOf(ivec2 parent, ivec2 along, int slice, ivec2 fineCells) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < ratio; ++i) {
        ivec2 child = ratio * parent + slice * along + i * along.yx;
        vec4 faces = finerFacesAt(child);
        sum += within(child, fineCells) ? (along.x == 1 ? faces.xy : faces.zw) : vec2(0.0);
    }
    return sum;
}

int slicesOf(ivec2 parent, ivec2 along, ivec2 fineCells) {
    ivec2 children = childrenOf(parent, fineCells) * along;
    return within(parent, coarser(fineCells)) ? children.x + children.y : 0;
}

// From a face to the centre of a cell, through the two `inner` faces on the way. A wall within the cell
// counts as no narrower than the face, since the cell stands for the liquid on both of its sides.
float resistanceTo(int slices, vec2 inner, float face) {
    vec2 lengths = clamp(0.5 * (float(slices) - vec2(1.0, 3.0)), 0.0, 1.0);
    return dot(lengths, 1.0 / max(inner, min(face, float(ratio))));
}

float inSeries(float face, int slices, vec2 inner, int slicesBeyond, vec2 innerBeyond) {
    return face > 0.0 ? 1.0 / (1.0 / face + (resistanceTo(slices, inner, face) + resistanceTo(slicesBeyond, innerBeyond, face))) : 0.0;
}

// A coarse cell's near and far face along an axis.
vec2 conductancesOf(ivec2 cell, ivec2 along, ivec2 fineCells) {
    ivec2 before = acrossSeams(cell - along, coarser(fineCells));
    ivec2 after = acrossSeams(cell + along, coarser(fineCells));
    int slices = slicesOf(cell, along, fineCells);
    int slicesBefore = slicesOf(before, along, fineCells);

    vec2 first = sliceOf(cell, along, 0, fineCells);
    vec2 last = sliceOf(cell, along, slices - 1, fineCells);
    float middle = sliceOf(cell, along, 1, fineCells).y;
    vec2 innerBefore = sliceOf(before, along, slicesBefore - 2, fineCells).yx;
    vec2 innerAfter = sliceOf(after, along, 1, fineCells);

    vec2 conductances = vec2(inSeries(first.x, slices, vec2(first.y, middle), slicesBefore, innerBefore),
                             inSeries(last.y, slices, vec2(last.x, middle), slicesOf(after, along, fineCells), innerAfter));
    return after == cell ? vec2(0.0) : conductances;
}
