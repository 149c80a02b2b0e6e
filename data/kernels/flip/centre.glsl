// The velocity at the centre of each cell.
#include "flip/grid.glsl"

void run() {
    if (threadIndex() < boxCells.x * boxCells.y * boxCells.z) {
        int index = indexOfCell(unflatten(threadIndex(), boxCells));
        centredOf[threadIndex()] = widen(0.5 * (velocityOf[index].xyz + upperFaces(velocityOf, index)));
    }
}
