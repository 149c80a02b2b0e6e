// Spreads one particle over the grid, through add(plane, cell, amount).

// `gradient` is that of the speed, per cell.
void depositOnFaces(vec3 point, ivec3 axis, int plane, float speed, vec3 gradient) {
    Cube cube = cubeAround(point, axis);
    for (int i = 0; i < 8; ++i) {
        int weight = quantised(weightOf(octant(i), cube.within));
        float there = speed + dot(gradient * cube.free, vec3(octant(i)) - cube.within);
        add(plane, cube.first + octant(i), weight);
        add(plane + 3, cube.first + octant(i), int(roundEven(float(weight) * clamp(there / p_top_speed, -2.0, 2.0))));
    }
}

void deposit(int particle) {
    vec3 point = pointsOf[particle].xyz;
    vec3 velocity = motionsOf[particle].xyz;
    mat3 gradients = mat3(0.0);
#if AFFINE
    int slot = 3 * originsOf[particle];
    gradients = mat3(affineOf[slot].xyz, affineOf[slot + 1].xyz, affineOf[slot + 2].xyz);
#endif
    Cube cube = cubeAround(point, ivec3(0));
    for (int i = 0; i < 8; ++i) {
        add(0, cube.first + octant(i), quantised(weightOf(octant(i), cube.within)));
    }
    depositOnFaces(point, ivec3(1, 0, 0), 1, velocity.x, gradients[0]);
    depositOnFaces(point, ivec3(0, 1, 0), 2, velocity.y, gradients[1]);
    depositOnFaces(point, ivec3(0, 0, 1), 3, velocity.z, gradients[2]);
}
