// Surface tension, as a pressure that is added to the bed. One part resists curvature. The other drives liquid out
// of thin films, and over all depths adds up to the work of wetting the bed, which sets a puddle's thickness.

// Films up to this share of a puddle's depth are unstable. With less a rim catches on the grid and turns square.
const float filmShare = 0.625;

float depthAt(ivec2 cell) {
    return columnsAt(cell).y;
}

// The nine-point form, whose error is the same in every direction.
float curvatureAt(ivec2 cell) {
    float sides = (depthAt(cell - oneRight) + depthAt(cell + oneRight)) + (depthAt(cell - oneUp) + depthAt(cell + oneUp));
    float corners = (depthAt(cell - 1) + depthAt(cell + 1)) +
                    (depthAt(cell + oneRight - oneUp) + depthAt(cell - oneRight + oneUp));
    return (4.0 * sides + corners - 20.0 * depthAt(cell)) / 6.0;
}

void update(ivec2 cell) {
    vec4 column = columnsAt(cell);
    float bed = driveAt(cell).w;
    float head = max(puddle_depth - column.y / filmShare, 0.0) / filmShare - rim_cells * rim_cells * curvatureAt(cell);
    // A lake starts at rest: below the fill level the bed holds no rim, and no dry bank sucks liquid up.
    columnsOut = vec4(bed + (bed < p_level ? 0.0 : max(head, -column.y)), column.yzw);
}
