// What Glow and Look need of the finished flow.
#include "flow/gradient.glsl"

vec4 motionOf(ivec2 cell) {
    mat2 gradient = velocityGradient(cell);
    vec2 velocity = centerVelocity(cell);
    float sliding = gradient[0].y + gradient[1].x;
    float shear = sqrt(2.0 * (gradient[0].x * gradient[0].x + gradient[1].y * gradient[1].y) + sliding * sliding);

    // The velocity half a step upstream, so that dye follows a swirl round and does not spiral into it.
    float halfStep = 0.5 * stepSeconds();
    float turning = halfStep * max(shear, abs(curlOf(gradient)));
    vec2 carrying = velocity - halfStep * (gradient * velocity) / max(turning, 1.0);
    return isCell(cell) ? vec4(carrying, shear, curlOf(gradient)) : vec4(0.0);
}
