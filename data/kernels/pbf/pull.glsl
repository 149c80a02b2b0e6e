// The gradient of the matter around each cell, and its mean. Particles read it with the weights by which they
// were spread, and the stencil is odd, so any two pull on each other equally and none pulls on itself.
#include "particles/box.glsl"
#include "pbf/cells.glsl"

void run() {
    int index = threadIndex();
    if (index >= massOf.length()) {
        return;
    }
    vec4 pull = vec4(0.0);
    if (massOf[index] != 0) {
        ivec3 cell = unflatten(index, rimmedCells) - 1;
        for (int i = 0; i < 27; ++i) {
            ivec3 offset = unflatten(i, ivec3(3)) - 1;
            bool inside = cell + offset == clamp(cell + offset, ivec3(-1), boxCells);
            // These blur across an axis as much as the difference does along it, so no direction is favoured.
            vec3 blur = (4.0 - 3.0 * vec3(abs(offset))) / 6.0;
            vec4 weights = vec4(0.5 * vec3(offset) * blur.yxx * blur.zzy, blur.x * blur.y * blur.z);
            pull += weights * mix(wetting, matterOf[inside ? index + flatten(offset, rimmedCells) : index], inside);
        }
    }
    pullOf[index] = pull;
}
