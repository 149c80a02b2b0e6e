// One band of a playlist, from the table of its slices, or else as it is fed.
#include "lib/signal.glsl"

float levelOf(int slice) {
    int count = int(slice_count);
    slice = p_loop ? slice % count : slice;
    int width = bandsSize().x;
    return slice < count ? bandsAt(ivec2(slice % width, slice / width))[BAND] : 0.0;
}

float evaluate() {
    // Whole seconds are counted apart, so that the place is as exact after a week as at the start.
    float within = (uTime.x + p_offset - floor(p_offset)) * float(SLICES_PER_SECOND);
    int slice = (int(uCounts.x) + int(p_offset)) * SLICES_PER_SECOND + int(within);
    float recorded = mix(levelOf(slice), levelOf(slice + 1), within - float(int(within)));
    float level = saturate(p_gain * (p_live ? vec4(p_live_bass, p_live_mids, p_live_treble, p_live_energy)[BAND] : recorded));
    float lag = level > memory.x ? p_attack : p_release;
    memory.x = mix(level, memory.x, exp(-signalSeconds / max(lag, 1e-9)));
    return memory.x;
}
