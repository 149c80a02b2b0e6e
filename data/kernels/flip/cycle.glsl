// The moves of a V-cycle, on rightAt(index) and guessAt(index). Going down a level relaxes red and then
// black, and coming up black and then red, which keeps the cycle symmetric as conjugate gradients need.
// Whatever writes a right side also writes the first red sweep, which starts from zero.
#include "flip/live.glsl"

const int red = 0;
const int black = 1;

vec3 guessesAt(int index, ivec3 apart) {
    return vec3(guessAt(index + apart.x), guessAt(index + apart.y), guessAt(index + apart.z));
}

float pullOfNeighbours(int index, ivec3 apart) {
    return dot(tiesOf[index].xyz, guessesAt(index, -apart)) + dot(upperTies(index, apart), guessesAt(index, apart));
}

void relax(Level level, int colour) {
    forEachLive(index, level.first + colour, level.end, 2) {
        guessAt(index) = (rightAt(index) + pullOfNeighbours(index, stridesOf(level))) * inverseOf[index];
    }
}

// Hands each coarse cell its children's residual. After one sweep of each colour, a black cell has none and
// a red one has just its neighbours' pull.
void descend(Level fine, Level coarse) {
    forEachLive(index, coarse.first, coarse.end, 1) {
        ivec3 first = 2 * cellIn(coarse, index);
        float residual = 0.0;
        for (int i = 0; i < 4; ++i) {
            int child = indexIn(fine, first + ivec3((i + (i >> 1) + 1) & 1, i & 1, i >> 1));
            residual += inverseOf[child] > 0.0 ? pullOfNeighbours(child, stridesOf(fine)) : 0.0;
        }
        rightAt(index) = residual;
        guessAt(index) = residual * inverseOf[index];
    }
}

// Relaxes the black cells as if their neighbours had the coarse correction. Those need not keep it, since
// the red sweep that follows overwrites them.
void ascend(Level fine, Level coarse) {
    forEachLive(index, fine.first + black, fine.end, 2) {
        ivec3 cell = cellIn(fine, index);
        ivec3 odd = cell & 1;
        int parent = indexIn(coarse, cell >> 1);
        vec3 lower = guessesAt(index, -stridesOf(fine)) + guessesAt(parent, (odd - 1) * stridesOf(coarse));
        vec3 upper = guessesAt(index, stridesOf(fine)) + guessesAt(parent, odd * stridesOf(coarse));
        float pull = dot(tiesOf[index].xyz, lower) + dot(upperTies(index, stridesOf(fine)), upper);
        guessAt(index) = (rightAt(index) + pull) * inverseOf[index];
    }
}
