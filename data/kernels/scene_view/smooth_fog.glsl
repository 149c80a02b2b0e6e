// Averages the march's sixteen offsets, but not across an edge in depth.
float depthUnder(ivec2 pixel) {
    return min(depthAt(ivec2(uvOf(pixel) * vec2(depthSize()))), 20.0 * p_distance);
}

void update(ivec2 pixel) {
    float own = depthUnder(pixel);
    // At the border the block moves inward, or some offsets would be missing.
    ivec2 middle = min(max(pixel, 2), gridSize() - 3);
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            float leap = abs(depthUnder(middle + ivec2(x, y)) - own) / own;
            float weight = (abs(x) == 2 ? 0.5 : 1.0) * (abs(y) == 2 ? 0.5 : 1.0) / (1.0 + 400.0 * leap * leap);
            sum += weight * roughAt(middle + ivec2(x, y));
            weights += weight;
        }
    }
    fogOut = sum / weights;
}
