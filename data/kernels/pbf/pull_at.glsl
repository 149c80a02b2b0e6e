// What pull.glsl found, at a particle.

vec4 pullAt(vec3 point) {
    Corners corners = cornersAround(point);
    vec4 pull = vec4(0.0);
    for (int i = 0; i < 8; ++i) {
        pull += shareOf(corners, i) * pullOf[rimmedIndex(cellOf(corners, i))];
    }
    return pull;
}
