// The weights by which particles feel each other. They reach one cell, which is two spacings, and add up to 1 in
// a liquid at rest. A particle's own weight and those from one spacing on are the cubic spline's, which gives nearly
// that sum however the particles lie. Nearer in, the curve keeps rising, so that they do not pair up.

const float ownWeight = 1.0 / pi;

float kernelWeight(float cells) {
    float outer = max(1.0 - cells, 0.0);
    return 2.0 / pi * outer * outer * outer;
}

// How fast that falls, per cell.
float kernelFall(float cells) {
    float outer = max(1.0 - cells, 0.0);
    return 6.0 / pi * outer * outer;
}

// The gradient for a particle that lies `offset` from its neighbour. It points at the neighbour.
vec3 kernelGradient(vec3 offset) {
    float square = dot(offset, offset);
    float inverse = inversesqrt(max(square, 1e-12));
    return offset * (-kernelFall(square * inverse) * inverse);
}
