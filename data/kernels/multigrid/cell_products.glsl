// A cell's share of the dot products that search.glsl needs. The first cycle has no last move, and measures
// the divergence in its place: `other` is the one or the other. It follows progress.glsl.
vec4 productsOf(float effect, float other, float source) {
    float asSource = other * p_density * d_cell * d_cell / substep_s;
    return vec4(effect * effect, hasMoved() ? effect * other : asSource * asSource, source * source, effect * source);
}
