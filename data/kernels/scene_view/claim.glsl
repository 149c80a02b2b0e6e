// How particles compete for a pixel: one word holds a nearness above a slot, and the greatest wins.
// The nearness only ranks particles. Whoever shades the pixel works the exact depth out again.
#include "scene_view/bead.glsl"
#include "scene_view/eye.glsl"
#include "scene_view/ball.glsl"
#include "scene_view/in_sight.glsl"

// The depths of the box's far and near ends.
vec2 depthsOfBox(Camera camera) {
    vec3 halves = 0.5 * cell_size * vec3(boxCells);
    float middle = dot(box_corner + boxAxes() * halves - camera.eye, camera.forward);
    float reach = dot(abs(camera.forward * boxAxes()), halves) + 2.0 * bead_radius;
    return vec2(middle + reach, max(middle - reach, 0.0));
}

void claim(ivec2 pixel, int slot, vec4 bead, Camera camera, vec2 depths) {
    const float levels = float((1u << min(32 - SLOT_BITS, 22)) - 1u);
    vec2 hit = entering(bead, camera.eye, rayThrough(camera, vec2(pixel) + 0.5));
    uint word = uint(levels * saturate((hit.x - depths.x) / (depths.y - depths.x))) << SLOT_BITS | uint(slot + 1);
    int index = pixel.y * gridSize().x + pixel.x;
    // Most lose, and a read is far cheaper than an atomic.
    if (hit.y > 0.0 && claimOf[index] < word) {
        atomicMax(claimOf[index], word);
    }
}
