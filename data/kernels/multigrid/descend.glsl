// The sum of the dot products, combine.glsl, conclude.glsl and the next cycle's first RESTRICTIONS of
// restrict.glsl in one dispatch. The cycle that ends the solve stores only the solution, which has no second
// buffer here, so those that follow have nothing to copy.
#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#include "multigrid/parts.glsl"
#include "multigrid/search.glsl"

// A tile is one cell of the level after next.
const int parentsPerSide = groupSize / ratio;

shared float residuals[groupSize * groupSize];
shared float parentResiduals[parentsPerSide * parentsPerSide];

// All threads must call it.
void restrictTile(float residual) {
    int thread = int(gl_LocalInvocationIndex);
    residuals[thread] = residual;
    barrier();

    ivec2 local = ivec2(thread % parentsPerSide, thread / parentsPerSide);
    if (local.y < parentsPerSide) {
        float sum = 0.0;
        for (int child = 0; child < ratio * ratio; ++child) {
            sum += residuals[(ratio * local.y + child / ratio) * groupSize + ratio * local.x + child % ratio];
        }
        parentResiduals[thread] = sum;
        ivec2 parent = ivec2(gl_WorkGroupID.xy) * parentsPerSide + local;
        if (within(parent, coarser(gridCells()))) {
            source1Store(parent, sum);
        }
    }
#if RESTRICTIONS == 2
    barrier();
    if (thread == 0 && within(ivec2(gl_WorkGroupID.xy), coarser(coarser(gridCells())))) {
        float sum = 0.0;
        for (int child = 0; child < ratio * ratio; ++child) {
            sum += parentResiduals[child];
        }
        source2Store(ivec2(gl_WorkGroupID.xy), sum);
    }
#endif
}

void handOn(vec4 progress) {
    if (gl_GlobalInvocationID.xy == uvec2(0u)) {
        progressStore(ivec2(0), progress);
    }
}

void run() {
    vec4 progress = progressSoFar();
    if (hasEnded(progress)) {
        handOn(progress);
        return;
    }
    // The cell's own fetches come first, so that they are under way during the sum.
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    vec2 moves = vec2(proposalAt(cell), hasMoved() ? moveAt(cell) : 0.0);
    vec2 effects = vec2(effectAt(cell), hasMoved() ? moveEffectAt(cell) : 0.0);
    float correction = hasMoved() ? correctionAt(cell) : 0.0;
    float source = sourceAt(cell);

    Verdict verdict = verdictOn(sumOfParts(), progress);
    handOn(verdict.progress);
    float move = dot(verdict.shares, moves);
    float moveEffect = dot(verdict.shares, effects);
    if (within(cell, gridSize())) {
        if (hasEnded(verdict.progress)) {
            solutionStore(cell, correction + move);
        } else {
            correctionStore(cell, correction + move);
            moveStore(cell, move);
            moveEffectStore(cell, moveEffect);
            sourceStore(cell, source - moveEffect);
        }
    }
    restrictTile(within(cell, gridCells()) ? source - moveEffect : 0.0);
}
