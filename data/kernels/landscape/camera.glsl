#include "lib/direction.glsl"

struct Camera {
    vec3 eye;
    vec3 forward;
    vec3 right; // Scaled, like `up`, to half the picture's height at unit distance.
    vec3 up;
};

Camera orbitCamera() {
    const float lowestEye = 0.02;
    vec3 target = vec3(p_target.x, p_target_height, -p_target.y);
    vec3 eye = target + p_distance * directionOf(p_yaw, p_pitch);
    eye.y = max(eye.y, lowestEye * p_distance);
    vec3 forward = normalize(target - eye);
    vec3 right = directionOf(p_yaw + 90.0, 0.0) * tan(0.5 * radians(p_field_of_view));
    return Camera(eye, forward, right, cross(right, forward));
}
