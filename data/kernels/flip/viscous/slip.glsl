// The grid keeps its last velocity right up to a wall. A thick liquid's falls to the wall's own instead.

// The gradient of the share of its velocity over a solid's that liquid keeps at a point, and that share.
vec4 slipAt(vec3 point, out vec3 wallVelocity) {
    vec4 solid = solidNear(point);
    vec3 toFaces = min(point, vec3(boxCells) - point);
    float toNearestFace = -largest(-toFaces);
    vec4 nearest = vec4(normalOf(solid), solid.w);
    wallVelocity = solidVelocity(cellAround(point));
    if (toNearestFace < solid.w) {
        nearest = vec4(step(toFaces, vec3(toNearestFace)) * sign(0.5 * vec3(boxCells) - point), toNearestFace);
        wallVelocity = vec3(0.0);
    }
    return nearest.w < 0.5 ? vec4(2.0 * grip * nearest.xyz, 1.0 - grip * saturate(1.0 - 2.0 * nearest.w)) : vec4(0.0, 0.0, 0.0, 1.0);
}
