// Smooths the depth along one direction. Taps count in opposite pairs, so a slope stays as it is, and the walk
// ends at a leap on either side, so nothing bleeds over an outline.
#include "scene_view/eye.glsl"

void update(ivec2 pixel) {
    const ivec2 heading = ivec2(HEADING_X, HEADING_Y);
    float own = frontAt(pixel);
    frontOut = own;
    if (own == huge) {
        return;
    }
    float spacing = 0.5 * cell_size;
    float pixelSize = own * pixelAngleOf(eyeCamera()) * length(vec2(heading));
    float reach = p_smoothing * spacing / pixelSize * 0.01 * float(REACH_PERCENT);
    int stride = int(ceil(reach / float(SMOOTHING_TAPS)));
    float leap = 1.2 * spacing + 2.0 * float(stride) * pixelSize;

    vec2 last = vec2(own);
    float trust = 1.0;
    float shift = 0.0;
    float weights = 0.5;
    for (int away = stride; float(away) < reach && trust > 0.0; away += stride) {
        vec2 pair = vec2(frontAt(pixel + away * heading), frontAt(pixel - away * heading));
        vec2 change = abs(pair - last);
        trust *= smoothstep(leap, 0.5 * leap, max(change.x, change.y));
        float falloff = 1.0 - float(away * away) / (reach * reach);
        float weight = trust * falloff * falloff;
        shift += weight * clamp(0.5 * (pair.x - own + pair.y - own), -2.0 * spacing, 2.0 * spacing);
        weights += weight;
        last = pair;
    }
    frontOut = own + shift / weights;
}
