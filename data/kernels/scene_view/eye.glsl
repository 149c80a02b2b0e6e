// The camera, or its image under the floor. Depth is measured along its axis, in metres.
#include "landscape/camera.glsl"

Camera eyeCamera() {
#ifdef HOSTED
    Camera camera = Camera(host_eye, host_forward, host_right, host_up);
#else
    Camera camera = orbitCamera();
#endif
#if MIRRORED
    const vec3 flip = vec3(1.0, -1.0, 1.0);
    camera = Camera(camera.eye * flip + vec3(0.0, 2.0 * p_floor_height, 0.0), camera.forward * flip,
                    camera.right * flip, camera.up * flip);
#endif
    return camera;
}

float nearestDepth() {
    return 0.002 * p_distance;
}

// Of unit depth, not of unit length. `pixel` has its centres at halves.
vec3 rayThrough(Camera camera, vec2 pixel) {
    vec2 screen = (2.0 * pixel - vec2(gridSize())) / float(gridSize().y);
    return camera.forward + screen.x * camera.right + screen.y * camera.up;
}

vec4 clipOf(Camera camera, vec3 point) {
    vec3 offset = point - camera.eye;
    vec2 across = vec2(dot(offset, camera.right), dot(offset, camera.up)) / dot(camera.up, camera.up);
    return vec4(across.x * float(gridSize().y) / float(gridSize().x), across.y, nearestDepth(),
                dot(offset, camera.forward));
}

float pixelAngleOf(Camera camera) {
    return 2.0 * length(camera.up) / float(gridSize().y);
}

// The mirror shows only what stands above it.
bool underMirror(vec3 point) {
    return MIRRORED == 1 && point.y < p_floor_height + 1e-4 * p_distance;
}
