// How much of a cell's volume must leave it in this substep, to bring its particles back to their spacing.
#include "flip/grid.glsl"
#include "flip/live.glsl"
#include "flip/sums.glsl"
#include "particles/sites.glsl"

bool touchesAir(int index) {
    vec3 lower = step(0.0, before(surfaceOf, index)) * openingsOf[index].xyz;
    vec3 upper = step(0.0, after(surfaceOf, index)) * upperFaces(openingsOf, index);
    return total(lower + upper) > 0.0;
}

void run() {
    forEachLive(index, 0, paddedCount, 1) {
        float mass = float(sumsOf[index]) / unitWeight;
        vec2 room = roomOf[index];
        // Beside the air a cell is rightly short of particles, and so is one that has about what it has at rest.
        float least = touchesAir(index) ? 0.0 : mass < 1.1 * room.y ? room.y : room.x;
        float excess = min(mass - clamp(mass, least, room.x), sitesPerCell) / sitesPerCell * correction_share;
        rightOf[index] = excess;
        guessOf[index] = excess * inverseOf[index];
    }
}
