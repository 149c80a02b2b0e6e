// Smooths the normals along one direction. Unlike depths they can be averaged over one side alone, so this
// reaches the grain next to an outline.
#include "scene_view/eye.glsl"

void update(ivec2 pixel) {
    const ivec2 heading = ivec2(HEADING_X, HEADING_Y);
    float own = frontAt(pixel);
    normalOut = vec4(0.0);
    if (own == huge) {
        return;
    }
    float spacing = 0.5 * cell_size;
    float pixelSize = own * pixelAngleOf(eyeCamera()) * length(vec2(heading));
    float reach = 0.4 * p_smoothing * spacing / pixelSize * 0.01 * float(REACH_PERCENT);
    int stride = int(ceil(reach / float(SMOOTHING_TAPS)));
    vec3 sum = normalAt(pixel).xyz;
    for (int away = stride; float(away) < reach; away += stride) {
        float falloff = 1.0 - float(away * away) / (reach * reach);
        float leap = 2.0 * spacing + 2.0 * float(away) * pixelSize;
        for (int side = -1; side <= 1; side += 2) {
            ivec2 other = pixel + side * away * heading;
            sum += falloff * falloff * smoothstep(leap, 0.5 * leap, abs(frontAt(other) - own)) * normalAt(other).xyz;
        }
    }
    normalOut.xyz = normalize(sum);
}
