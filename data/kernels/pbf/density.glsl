// One turn of the density constraint: how much more each particle must push, at its predicted point.
// The turns are Jacobi's, weighted as Chebyshev's polynomials of the fourth kind. That makes n of them as stiff
// as 2n(n + 1)/3 plain ones.
#include "particles/box.glsl"
#include "pbf/kernel.glsl"
#include "pbf/ledger.glsl"
#include "pbf/neighbours.glsl"
#include "pbf/walls.glsl"

// On the lattice: the sum of the squared gradients, and a little over the largest eigenvalue in units of that.
// The latter grows with the number of neighbours.
const float restingDiagonal = 1.7;
const float spectralRadius = 2.8;

void run() {
    int index = threadIndex();
    if (!isLiving(index)) {
        return;
    }
    vec3 point = trialOf[index].xyz;
    float density = ownWeight;
    vec3 ownGradient = vec3(0.0);
    float diagonal = 0.0;
    forEachNeighbour(index, other) {
        vec3 offset = point - trialOf[other].xyz;
        float square = dot(offset, offset);
        float inverse = inversesqrt(max(square, 1e-12));
        float apart = other == index ? 1.0 : square * inverse;
        float steepness = kernelFall(apart);
        density += kernelWeight(apart);
        ownGradient -= offset * (steepness * inverse);
        diagonal += steepness * steepness;
    }
    vec4 wall = wallShare(point, planesOf[index]);
    density += wall.w;
    ownGradient += wall.xyz;
    diagonal = max(diagonal + dot(ownGradient, ownGradient), restingDiagonal);

    Ledger ledger = unpackLedger(ledgerOf[index]);
    float turn = float(loopIndex());
    float plain = (density - ledger.aim) / (spectralRadius * max(density, 1.0) * diagonal);
    float change = ((2.0 * turn - 1.0) * ledger.change + (8.0 * turn + 4.0) * plain) / (2.0 * turn + 3.0);
    // Pressure never pulls.
    ledger.change = max(change, -ledger.load);
    ledger.load += ledger.change;
    ledgerOf[index] = packLedger(ledger);
    loadedOf[index] = vec4(point, ledger.change);
}
