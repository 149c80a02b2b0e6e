// Viscosity as dashpots between neighbours. Each pulls along its own line and only resists a change of its
// length, so it keeps momentum and angular momentum, and a thread resists bending (after Weiler et al. 2018).

// For a neighbour at this distance squared, in cells. It is flat, so that a stretched thread does not neck.
float bondWeight(float square) {
    return max(1.0 - square, 0.0);
}

// The sum of the weight times x² over a full neighbourhood, of eight particles to a cell.
const float fullMoment = 8.0 * 4.0 * pi * 2.0 / 35.0 / 3.0;

// By Taylor's series, dashpots of this strength add up to the Laplacian plus twice the gradient of the divergence.
const float dashpot = 10.0 / fullMoment;

// A bond adds this to a velocity, times the viscosity, the offset, and the offset's product with the slip.
float bondStrength(vec3 offset) {
    float square = dot(offset, offset);
    return dashpot * bondWeight(square) / max(square, 1e-8);
}

// A node is a point and its viscosity.
float dampingBetween(vec4 own, vec4 theirs) {
    return 0.5 * (own.w + theirs.w) * bondStrength(theirs.xyz - own.xyz);
}
