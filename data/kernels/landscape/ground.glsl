// The domain lying flat, with its y axis pointing away from a camera that has no yaw.
vec2 groundUv(vec3 point) {
    return vec2(point.x, -point.z) / d_extent + 0.5;
}
