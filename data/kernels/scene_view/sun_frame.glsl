// The square that the sun's shadow maps cover. It follows sky/sun.glsl.

// A ball around the whole scene, or around the camera's target if the scene is far larger than the view.
vec4 shadowedBall() {
    float reach = 1.5 * p_distance;
    return scene_radius <= reach ? vec4(scene_middle, scene_radius) : vec4(p_target.x, p_target_height, -p_target.y, reach);
}

mat3 sunAxes() {
    vec3 toward = sunDirection();
    vec3 right = normalize(vec3(toward.z, 0.0, -toward.x) + vec3(1e-6, 0.0, 0.0));
    return mat3(right, cross(toward, right), toward);
}

// Metres that a shadow map's depth spans. It takes in whatever stands outside the ball and shades it.
float sunDepthSpan() {
    return 4.0 * (scene_radius + distance(scene_middle, shadowedBall().xyz));
}

// Each from 0 to 1, with z rising toward the sun.
vec3 seenFromSun(vec3 point) {
    vec4 ball = shadowedBall();
    return 0.5 + (point - ball.xyz) * sunAxes() / vec3(2.0 * ball.w, 2.0 * ball.w, sunDepthSpan());
}
