// The slopes of the surface and of the bed, which caustics and the view read many times.
#include "water/slope.glsl"

float bedOf(ivec2 cell) {
    return surfaceAt(cell).x - surfaceAt(cell).y;
}

void update(ivec2 cell) {
    slopeOut = slopeOfSurface(cell);
    bedSlopeOut = vec2(bedOf(cell + oneRight) - bedOf(cell - oneRight), bedOf(cell + oneUp) - bedOf(cell - oneUp)) /
                  (2.0 * cellOfSurface());
}
