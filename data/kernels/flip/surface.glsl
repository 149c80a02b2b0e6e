// The free surface, as the ghost fluid method sees it: pressure falls to zero where the height does.

// The share of the way from a liquid cell to its three neighbours that lies in liquid.
vec3 wetShare(vec3 liquidHeight, vec3 otherHeight) {
    const float least = 0.02;
    return clamp(liquidHeight / min(liquidHeight - max(otherHeight, 0.0), -1e-9), least, 1.0);
}

// What turns the difference of a pressure across a cell's lower faces into its gradient. Zero in air or wall.
vec3 conductance(int index) {
    vec3 own = vec3(surfaceOf[index]);
    vec3 other = before(surfaceOf, index);
    bvec3 wet = both(lessThan(min(own, other), vec3(0.0)), greaterThan(openingsOf[index].xyz, vec3(0.0)));
    return vec3(wet) / wetShare(min(own, other), max(own, other));
}

// What the pressure adds to the velocities of a cell's lower faces in a substep.
#define pressurePush(i) (conductance(i) * (before(pressureOf, i) - pressureOf[i]) / pascals_per_speed)
