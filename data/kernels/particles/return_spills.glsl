// Puts what has splashed out back into the liquid, as a fountain's pump would.
#include "particles/box.glsl"
#include "particles/sites.glsl"
#include "particles/solids.glsl"

bool startsFilled(ivec3 cell) {
    return filledOf[nearestIndex(cell)] > 0.0;
}

// Below the level, yet more than a cell from where the liquid rests.
bool spilt(vec3 point) {
    bool away = heightOverLevel(point) < 0.0 && !startsFilled(cellAround(point));
    for (int neighbour = 0; neighbour < 27 && away; ++neighbour) {
        away = !startsFilled(cellAround(point) + unflatten(neighbour, ivec3(3)) - 1);
    }
    return away;
}

void run() {
    const int guesses = 16;
    int slot = threadIndex();
    if (slot >= placesOf.length() || placesOf[slot].w <= 0.0 || !spilt(toBox(placesOf[slot].xyz))) {
        return;
    }
    // If every guess misses the liquid, the next step guesses again.
    for (int guess = 0; guess < guesses; ++guess) {
        uint bits = hashSeeded(ivec2(placesOf[slot].w, uCounts.y), guess);
        vec3 point = unpackRandom(bits) * vec3(boxCells);
        if (startsFilled(cellAround(point)) && heightOverLevel(point) < -0.5 && solidNear(point).w > clearance) {
            placesOf[slot].xyz = toWorld(point);
            velocitiesOf[slot].xyz = vec3(0.0);
            return;
        }
    }
}
