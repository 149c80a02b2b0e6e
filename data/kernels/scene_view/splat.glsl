// One thread a particle, which walks over its pixels.
#include "scene_view/claim.glsl"

void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (!inSight(slot)) {
        return;
    }
    Camera camera = eyeCamera();
    vec2 depths = depthsOfBox(camera);
    vec4 bead = beadIn(slot);
    ivec4 bounds = ivec4(ceil(boundsOf(bead, camera) - 0.5));
    for (int y = bounds.y; y < bounds.w; ++y) {
        for (int x = bounds.x; x < bounds.z; ++x) {
            claim(ivec2(x, y), slot, bead, camera, depths);
        }
    }
}
