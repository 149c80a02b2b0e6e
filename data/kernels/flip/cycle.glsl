// The moves of a V-cycle, on rightAt(index) and guessAt(index). Going down a level relaxes red and then
// black, and coming up black and then red, which keeps the cycle symmetric as conjugate gradients need.
// Whatever writes a right side also writes the first red sweep, which starts from zero.

const int red = 0;
const int black = 1;

vec3 guessesAt(int index, ivec3 apart) {
    return vec3(guessAt(index + apart.x), guessAt(index + apart.y), guessAt(index + apart.z));
}

float pullOfNeighbours(int index, ivec3 apart) {
    return dot(tiesOf[index].xyz, guessesAt(index, -apart)) + dot(upperTies(index, apart), guessesAt(index, apart));
}

bool isLive(Level level, int index) {
    return index < level.first + level.count && inverseOf[index] > 0.0;
}

// Relaxes the n-th cell of a colour.
void relax(Level level, int colour, int n) {
    int index = level.first + 2 * n + colour;
    if (isLive(level, index)) {
        guessAt(index) = (rightAt(index) + pullOfNeighbours(index, stridesOf(level))) * inverseOf[index];
    }
}

// Hands the n-th coarse cell its children's residual. After one sweep of each colour, a black cell has none
// and a red one has just its neighbours' pull.
void descend(Level fine, Level coarse, int n) {
    int index = coarse.first + n;
    if (!isLive(coarse, index)) {
        return;
    }
    ivec3 first = 2 * cellIn(coarse, index);
    float residual = 0.0;
    for (int i = 0; i < 4; ++i) {
        int child = indexIn(fine, first + ivec3((i + (i >> 1) + 1) & 1, i & 1, i >> 1));
        residual += inverseOf[child] > 0.0 ? pullOfNeighbours(child, stridesOf(fine)) : 0.0;
    }
    rightAt(index) = residual;
    guessAt(index) = residual * inverseOf[index];
}

// Relaxes the n-th black cell as if its neighbours had the coarse correction. They need not keep it, since
// the red sweep that follows overwrites them.
void ascend(Level fine, Level coarse, int n) {
    int index = fine.first + 2 * n + black;
    if (!isLive(fine, index)) {
        return;
    }
    ivec3 cell = cellIn(fine, index);
    ivec3 odd = cell & 1;
    int parent = indexIn(coarse, cell >> 1);
    vec3 lower = guessesAt(index, -stridesOf(fine)) + guessesAt(parent, (odd - 1) * stridesOf(coarse));
    vec3 upper = guessesAt(index, stridesOf(fine)) + guessesAt(parent, odd * stridesOf(coarse));
    float pull = dot(tiesOf[index].xyz, lower) + dot(upperTies(index, stridesOf(fine)), upper);
    guessAt(index) = (rightAt(index) + pull) * inverseOf[index];
}
