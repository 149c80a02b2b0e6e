// Draws an opaque mesh's normal, roughness, colour and finish, to be lit later.
#include "scene_view/eye.glsl"

vec4 clipped(vec3 point) {
    return clipOf(eyeCamera(), point);
}

#include "scene_view/passed.glsl"

#ifndef VERTEX_STAGE
void run() {
    facingOut = vec4(normalToward(eyeCamera().eye - hitPosition), finish_roughness);
    paintOut = vec4(hitColor, FINISH);
    if (underMirror(hitPosition)) {
        discard;
    }
}
#endif
