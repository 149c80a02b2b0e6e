// The cubic spline by which particles feel each other. It reaches one cell, which is two spacings, and is
// scaled by a particle's volume: over a liquid at rest, the particle itself included, it adds up to 1.

const float ownWeight = 1.0 / pi;

float kernelWeight(float cells) {
    float outer = max(1.0 - cells, 0.0);
    float inner = max(0.5 - cells, 0.0);
    return (2.0 * outer * outer * outer - 8.0 * inner * inner * inner) / pi;
}

// How fast that falls, per cell. It keeps its peak towards the middle, where particles would otherwise pair up.
float kernelFall(float cells) {
    float outer = clamp(1.0 - cells, 0.0, 2.0 / 3.0);
    float inner = max(outer - 0.5, 0.0);
    return (6.0 * outer * outer - 24.0 * inner * inner) / pi;
}

// The gradient for a particle that lies `offset` from its neighbour. It points at the neighbour.
vec3 kernelGradient(vec3 offset) {
    float square = dot(offset, offset);
    float inverse = inversesqrt(max(square, 1e-12));
    return offset * (-kernelFall(square * inverse) * inverse);
}
