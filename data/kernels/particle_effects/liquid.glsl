// Reads what immerse.glsl leaves. The share is 1 deep in the liquid, 0.5 at a flat surface and 0 in the air.

vec4 liquidNear(vec3 point, out vec3 slopeOfShare) {
    vec3 within;
    ivec3 first = centresAround(point, within);
    vec4 liquid = vec4(0.0);
    slopeOfShare = vec3(0.0);
    for (int i = 0; i < 8; ++i) {
        vec4 there = liquidOf[nearestIndex(first + octant(i))];
        liquid += weightOf(octant(i), within) * there;
        slopeOfShare += slopeOf(octant(i), within) * there.w;
    }
    return liquid;
}

vec4 liquidNear(vec3 point) {
    vec3 unused;
    return liquidNear(point, unused);
}
