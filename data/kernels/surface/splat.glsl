// Leaves in each pixel one over the depth of the nearest ball. Positive floats keep their order as whole numbers.
// LANES threads share a ball, since its pixels are many.
#include "scene_view/eye.glsl"
#include "scene_view/ball.glsl"

vec3 squashed(vec3 vector, vec4 stretch) {
    return vector + stretch.xyz * dot(vector, stretch.xyz) * (1.0 / stretch.w - 1.0);
}

void run() {
    int slot = int(gl_GlobalInvocationID.x) / LANES;
    if (slot >= CAPACITY || ballOf[slot].w <= 0.0) {
        return;
    }
    Camera camera = eyeCamera();
    vec4 ball = ballOf[slot];
    vec4 stretch = stretchOf[slot];
    ivec4 bounds = ivec4(ceil(boundsOf(vec4(ball.xyz, ball.w * stretch.w), camera) - 0.5));
    vec4 round = vec4(squashed(ball.xyz - camera.eye, stretch), ball.w);
    for (int y = bounds.y; y < bounds.w; ++y) {
        for (int x = bounds.x + int(gl_GlobalInvocationID.x) % LANES; x < bounds.z; x += LANES) {
            vec2 hit = entering(round, vec3(0.0), squashed(rayThrough(camera, vec2(x, y) + 0.5), stretch));
            uint word = floatBitsToUint(1.0 / hit.x);
            int index = y * gridSize().x + x;
            // Most lose, and a read is far cheaper than an atomic.
            if (hit.y > 0.0 && nearestOf[index] < word) {
                atomicMax(nearestOf[index], word);
            }
        }
    }
}
