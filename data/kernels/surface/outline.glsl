// Evens out the scallops that balls leave along an outline: a pixel joins the layer, nearer or farther than its
// own, that covers most of the disc around it.
#include "scene_view/eye.glsl"

void update(ivec2 pixel) {
    const float goldenAngle = 2.39996;
    const int pairs = 2 * SMOOTHING_TAPS;
    Camera camera = eyeCamera();
    float own = frontAt(pixel);
    float spacing = 0.5 * cell_size;
    float depth = max(dot(box_middle - camera.eye, camera.forward), 0.5 * box_radius);
    float reach = min(0.4 * p_smoothing, 1.3) * spacing / (depth * pixelAngleOf(camera));
    float leap = 2.5 * spacing;

    // Of the taps on each layer: how many, and the depth that is closest to this pixel's.
    vec2 nearer = vec2(0.0);
    vec2 farther = vec2(0.0, huge);
    for (int tap = 0; tap < 2 * pairs; ++tap) {
        vec2 offset = rotated(vec2(reach * sqrt((float(tap / 2) + 0.5) / float(pairs)), 0.0), goldenAngle * float(tap / 2));
        float other = frontAt(pixel + ivec2(round(offset)) * (1 - 2 * (tap & 1)));
        nearer = own - other > leap ? vec2(nearer.x + 1.0, max(nearer.y, other)) : nearer;
        farther = other - own > leap ? vec2(farther.x + 1.0, min(farther.y, other)) : farther;
    }
    // Around a drop nearly every tap is farther, and it must not vanish.
    bool sticksOut = farther.x > float(pairs) && farther.x < 1.3 * float(pairs);
    frontOut = nearer.x > float(pairs) ? nearer.y : sticksOut ? farther.y : own;
}
