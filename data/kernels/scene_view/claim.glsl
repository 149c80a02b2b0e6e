// How particles compete for a pixel: one word holds a nearness above a slot, and the greatest wins.
// The nearness only ranks particles. Whoever shades the pixel works the exact depth out again.
#include "scene_view/bead.glsl"
#include "scene_view/eye.glsl"
#include "scene_view/in_sight.glsl"

// The least and greatest pixel coordinates that a ball can cover.
vec4 boundsOf(vec4 bead, Camera camera) {
    vec4 clip = clipOf(camera, bead.xyz);
    if (clip.w < 3.0 * bead.w || underMirror(bead.xyz + bead.w)) {
        return vec4(0.0);
    }
    vec2 size = vec2(gridSize());
    vec2 middle = (0.5 + 0.5 * clip.xy / clip.w) * size;
    // Off the axis a ball's outline stretches.
    vec2 slant = (middle - 0.5 * size) * pixelAngleOf(camera);
    vec2 reach = bead.w / (clip.w - bead.w) * sqrt(1.0 + slant * slant) / pixelAngleOf(camera);
    return clamp(vec4(middle - reach, middle + reach), vec4(0.0), size.xyxy);
}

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
