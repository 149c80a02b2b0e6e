// The volume in which the liquid's light falls on other things: layers of SPILL_CELLS squared, in one texture.
// Its cells crowd around the liquid, where the light changes fastest.

vec3 spillPosition(vec3 share) {
    vec3 centered = 2.0 * share - 1.0;
    return tank_middle + tank_reach * centered / (1.0 - 0.9 * abs(centered));
}

vec3 spillShare(vec3 point) {
    vec3 offset = (point - tank_middle) / tank_reach;
    return 0.5 + 0.5 * offset / (1.0 + 0.9 * abs(offset));
}
