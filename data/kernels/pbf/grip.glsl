// No slip: how solids drag on the liquid beside them. A viscosity is the kinematic one times the substep, over
// a cell's size squared.

// A solid's share of each is a viscosity times the slope of a straight profile that is zero on the solid. The
// shares add up to the whole shear stress, however the particles lie.
vec4 dragAt(vec4 gaps, float viscosity, float adhesion) {
    const float integral = 256.0 / 693.0;
    vec4 open = max(1.0 - gaps * gaps, 0.0);
    vec4 shares = open * open * open * open * open / integral;
    // Where a slime touches, it holds on far more firmly than it flows. Otherwise it would peel off in a moment.
    vec4 touches = 40.0 * (1.0 - smoothstep(0.3, 0.5, gaps));
    return (viscosity * shares + adhesion * touches) / max(gaps, 0.125);
}

// Implicit friction turns a velocity v into (v + grip.xyz) / (1 + grip.w).
vec4 gripOn(vec3 point, vec4 plane, vec3 planeVelocity, float viscosity, float adhesion) {
    vec4 gaps = vec4(min(point, vec3(boxCells) - point), distanceTo(plane, point));
    vec4 drags = dragAt(clamp(gaps, 0.0, 1.0), viscosity, adhesion);
    return vec4(drags.w * planeVelocity, total(drags));
}
