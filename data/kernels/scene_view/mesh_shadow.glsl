// Draws a mesh as the sun sees it: the depth of an opaque one, or what glass takes from the light.
#include "sky/sun.glsl"
#include "scene_view/sun_frame.glsl"
#include "scene_view/pane.glsl"

vec4 clipped(vec3 point) {
    vec3 seen = seenFromSun(point);
    return vec4(2.0 * seen.xy - 1.0, seen.z, 1.0);
}

#include "scene_view/passed.glsl"

#ifndef VERTEX_STAGE
void run() {
#if GLASS
    vec3 taken = opticalDepthOfGlass(hitColor, abs(dot(normalize(hitNormal), sunDirection())));
    stainOut = vec4(taken, total(taken) * gl_FragCoord.z);
#endif
}
#endif
