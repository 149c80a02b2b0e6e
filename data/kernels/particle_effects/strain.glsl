// The strain rate at a particle, from the cells around it that hold liquid.
float strainRateAt(vec3 point) {
    vec3 within;
    ivec3 first = centresAround(point, within);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 8; ++i) {
        int index = nearestIndex(first + octant(i));
        sum += weightOf(octant(i), within) * float(talliesOf[index]) * vec2(flowOf[index].w, 1.0);
    }
    return sum.x / max(sum.y, 1e-6);
}
