// Depth of field: each pixel gathers the neighbours whose circles of confusion reach it.
#include "scene_view/eye.glsl"

// A circle's radius in pixels, and the depth. The camera's target is in focus.
vec2 confusionAt(vec2 uv, float pixelsPerRadian) {
    float depth = depthAt(ivec2(uv * vec2(depthSize())));
    return vec2(0.5 * p_aperture * abs(1.0 / depth - 1.0 / p_distance) * pixelsPerRadian, depth);
}

void update(ivec2 pixel) {
    const float goldenAngle = 2.39996;
    float pixelsPerRadian = 1.0 / pixelAngleOf(eyeCamera());
    float widest = min(0.5 * p_aperture / p_distance * pixelsPerRadian, 0.02 * float(gridSize().y));
    vec2 own = confusionAt(uvOf(pixel), pixelsPerRadian);
    vec4 sum = sharpAt(pixel);
    int taps = widest > 0.5 ? 8 * SHADOW_TAPS : 0;
    for (int tap = 1; tap <= taps; ++tap) {
        float radius = widest * sqrt(float(tap) / float(taps));
        vec2 uv = uvOf(pixel) + rotated(vec2(radius, 0.0), goldenAngle * float(tap)) / vec2(gridSize());
        vec2 other = confusionAt(uv, pixelsPerRadian);
        // What lies behind never spreads over a sharper thing in front.
        float reach = other.y > own.y ? min(other.x, 2.0 * own.x) : other.x;
        sum += mix(sum / float(tap), sharpFiltered(uv), smoothstep(radius - 0.5, radius + 0.5, reach));
    }
    radianceOut = sum / float(taps + 1);
}
