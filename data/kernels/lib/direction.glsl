// Yaw turns about Y from +Z, and pitch rises from the ground.
vec3 directionOf(float yawDegrees, float pitchDegrees) {
    float yaw = radians(yawDegrees);
    float pitch = radians(pitchDegrees);
    return vec3(sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch));
}
