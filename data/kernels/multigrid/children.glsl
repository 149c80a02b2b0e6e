// A coarse cell's source is the sum of its children's. It follows levels.glsl.
float sourceOfChildren(ivec2 parent, ivec2 fineCells) {
    float sum = 0.0;
    for (int y = 0; y < ratio; ++y) {
        for (int x = 0; x < ratio; ++x) {
            ivec2 child = ratio * parent + ivec2(x, y);
            float source = finerSourceAt(child);
            sum += within(child, fineCells) ? source : 0.0;
        }
    }
    return sum;
}
