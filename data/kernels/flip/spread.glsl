// The shift across each face that evens the particles out, in cells. It moves them and adds no speed.
#include "flip/grid.glsl"
#include "flip/surface.glsl"

void run() {
    const float longest = 0.4;
    int index = threadIndex();
    if (inBox(cellOfIndex(index))) {
        vec3 shift = conductance(index) * (before(guessOf, index) - guessOf[index]);
        shiftOf[index] = widen(clamp(shift, -longest, longest));
    }
}
