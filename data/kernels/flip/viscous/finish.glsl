// Takes gravity and the last pressure out again, since the projection adds them. The fourth channel has the
// flags of `carried`, and above them those of the faces that viscosity holds.
#include "flip/grid.glsl"
#include "flip/surface.glsl"

void run() {
    int index = threadIndex();
    if (!inBox(cellOfIndex(index))) {
        return;
    }
    vec4 driven = drivenOf[index];
    vec4 masses = liveOf[index] > 0.0 ? massesOf[index] : vec4(0.0);
    // A face whose middle is in a solid may be partly open. Only a thick liquid sticks there at once.
    vec3 share = mix(vec3(calm), vec3(greaterThan(masses.xyz, vec3(0.0))), greaterThan(gapsOf[index].xyz, vec3(0.0)));
    vec3 slowed = slowedOf[index].xyz - fall - pressurePush(index);
    slowedOf[index] = vec4(mix(driven.xyz, slowed, share), driven.w + 8.0 * masses.w);
}
