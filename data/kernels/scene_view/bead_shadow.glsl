// Splats each particle into the sun's depth map. Positive floats keep their order as whole numbers.
#include "scene_view/bead.glsl"
#include "scene_view/in_sight.glsl"
#include "sky/sun.glsl"
#include "scene_view/sun_frame.glsl"

void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (!inSight(slot)) {
        return;
    }
    vec4 bead = beadIn(slot);
    vec3 seen = seenFromSun(bead.xyz);
    vec2 middle = seen.xy * float(SHADOW_CELLS);
    float radius = clamp(bead.w / shadowedBall().w * 0.5 * float(SHADOW_CELLS), 0.6, 100.0);
    ivec2 first = max(ivec2(ceil(middle - radius - 0.5)), 0);
    ivec2 last = min(ivec2(floor(middle + radius - 0.5)), SHADOW_CELLS - 1);
    uint depth = floatBitsToUint(max(seen.z, 0.0));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            int texel = y * SHADOW_CELLS + x;
            if (distance(vec2(x, y) + 0.5, middle) <= radius && beadDepthOf[texel] < depth) {
                atomicMax(beadDepthOf[texel], depth);
            }
        }
    }
}
