void update(ivec2 cell) {
    valueOut = vec4(dyeAt(cell).rgb, luminance(dyeAt(cell).rgb));
}
