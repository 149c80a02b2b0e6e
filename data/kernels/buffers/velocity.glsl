#include "flow/face_velocity.glsl"

void update(ivec2 cell) {
    valueOut = widen(centerVelocity(cell));
}
