// Turns the columns back into a surface, and counts the steps that a cell ends at the top speed or depth.

void update(ivec2 cell) {
    vec4 column = columnsAt(cell);
    surfaceOut = vec4(bedAt(cell) + column.y, column.yzw);
    bool held = max(abs(column.z), abs(column.w)) >= p_top_speed || column.y > p_top_depth;
    clampsOut = clampsAt(cell) + (held ? 1.0 : 0.0);
}
