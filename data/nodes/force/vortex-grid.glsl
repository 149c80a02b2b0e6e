Force evaluate(Site at) {
    vec2 phase = at.position * vec2(p_waves_x, p_waves_y);
    return p_strength * vec2(cos(phase.x) * sin(phase.y), -p_waves_x / p_waves_y * sin(phase.x) * cos(phase.y));
}
