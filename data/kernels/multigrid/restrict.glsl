#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#include "multigrid/children.glsl"

void update(ivec2 cell) {
    sourceOut = sourceOfChildren(cell, finerSourceSize() - padding);
}
