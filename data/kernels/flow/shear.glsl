#include "flow/motion.glsl"

void update(ivec2 cell) {
    motionOut = motionOf(cell);
}
