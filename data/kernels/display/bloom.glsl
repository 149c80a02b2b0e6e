// Moves light into the glare and adds none, so there is no threshold to tune.
void update(ivec2 pixel) {
    beautyOut = vec4(mix(radianceAt(pixel).rgb, glareFiltered(uvOf(pixel)).rgb, p_bloom), 1.0);
}
