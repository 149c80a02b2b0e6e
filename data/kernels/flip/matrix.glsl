// The pressure's equation in each cell: its ties to the three liquid cells before it, and its tie to the air.
#include "flip/grid.glsl"
#include "flip/progress.glsl"
#include "flip/surface.glsl"

void run() {
    // Liquid that is sealed in has no air to take its pressure from.
    const float leastVent = 1e-7;
    int index = threadIndex();
    if (index == 0) {
        solved = 0.0;
    }
    if (index >= paddedCount) {
        return;
    }
    vec4 ties = vec4(0.0);
    float diagonal = 0.0;
    vec3 own = vec3(surfaceOf[index]);
    if (own.x < 0.0) {
        vec3 lower = openingsOf[index].xyz / wetShare(own, before(surfaceOf, index));
        vec3 upper = upperFaces(openingsOf, index) / wetShare(own, after(surfaceOf, index));
        vec3 lowerAir = step(0.0, before(surfaceOf, index));
        diagonal = total(lower + upper);
        ties = vec4(lower * (1.0 - lowerAir), total(lower * lowerAir + upper * step(0.0, after(surfaceOf, index))));
        ties.w += diagonal > 0.0 ? leastVent : 0.0;
    }
    tiesOf[index] = ties;
    inverseOf[index] = diagonal > 0.0 ? 1.0 / diagonal : 0.0;
    // The solve visits only liquid, and reads zero everywhere else.
    if (diagonal <= 0.0) {
        pressureOf[index] = 0.0;
        guessOf[index] = 0.0;
    }
}
