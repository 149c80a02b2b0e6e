// Writes a mesh's pose: in row 0 as it is now, and in row 1 as it was a step ago.

// The cosine and the sine.
vec2 directionAt(float degrees) {
    return vec2(cosTurns(degrees / 360.0), cosTurns(degrees / 360.0 - 0.25));
}

mat3 aboutY(vec2 turn) {
    return mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
}

mat3 axesOf(vec3 degrees) {
    vec2 pitch = directionAt(degrees.x);
    vec2 roll = directionAt(degrees.z);
    return aboutY(directionAt(degrees.y)) * mat3(1.0, 0.0, 0.0, 0.0, pitch.x, pitch.y, 0.0, -pitch.y, pitch.x) *
           mat3(roll.x, roll.y, 0.0, -roll.y, roll.x, 0.0, 0.0, 0.0, 1.0);
}

void update(ivec2 cell) {
    mat3 axes = axesOf(p_rotation);
    vec3 position = p_position;
#if RIDES
    vec4 ride = rideAt(ivec2(0));
    axes = aboutY(ride.zw) * axes;
    position = aboutY(ride.zw) * position + vec3(ride.x - domain_middle.x, 0.0, domain_middle.y - ride.y);
#endif
    poseOut = vec4(cell.x == 0 ? axes[0] : cell.x == 1 ? axes[1] : cell.x == 2 ? axes[2] : position, 0.0);
#if STEPPING
    poseOut = cell.y == 0 ? poseOut : poseAt(ivec2(cell.x, 0));
#endif
}
