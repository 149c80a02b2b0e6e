// Foam, which bores and a running front make and the flow carries, and the wetness that liquid leaves behind.

// From this depth on, in metres, the bed is fully wet.
const float wettingDepth = 2e-4;

// A dry neighbour stands still, so a running front counts as a bore.
float convergenceAt(ivec2 cell) {
    return (surfaceAt(cell - oneRight).z - surfaceAt(cell + oneRight).z + surfaceAt(cell - oneUp).w -
            surfaceAt(cell + oneUp).w) / (2.0 * d_cell);
}

// A wave breaks where its face rises at a good share of its own speed. The grid spreads a bore over cells
// however shallow it is, and slow liquid traps no air.
float breakingRate(ivec2 cell, vec4 surface) {
    // What flows towards a wave maker or a drain is taken away, and heaps up no bore.
    float convergence = max(convergenceAt(cell) - abs(driveAt(cell).z) / max(surface.y, d_cell), 0.0);
    float wave = sqrt(gravity * max(surface.y, wettingDepth));
    float steepness = convergence * max(surface.y, 2.0 * d_cell) / wave;
    return convergence * smoothstep(0.08, 0.3, steepness) * smoothstep(0.15, 0.6, length(surface.zw));
}

void update(ivec2 cell) {
    vec4 surface = surfaceAt(cell);
    float wet = saturate(surface.y / wettingDepth);

    float foam = coverLerp(vec2(cell) - surface.zw * stepSeconds() / d_cell).x;
    // Stranded foam bursts sooner.
    foam *= exp(-stepSeconds() * (3.0 - 2.0 * wet) / p_foam_life);
    foam += (1.0 - foam) * (1.0 - exp(-3.0 * p_foam * wet * breakingRate(cell, surface) * stepSeconds()));

    float wetness = max(wet, coverAt(cell).y * exp(-stepSeconds() / p_drying));
    coverOut = flushed(vec4(foam, wetness, 0.0, 0.0)).xy;
}
