// Moves a particle without letting it into a solid or out of the box.

// In cells. A stride from outside never reaches the middle of the thinnest wall.
const float longestStride = 0.3;
// Beyond any substep's, so that the loop ends whatever it is given.
const float longestPath = 16.0;

void slideAlong(vec3 normal, vec3 wallVelocity, inout vec3 velocity) {
    velocity -= normal * min(dot(velocity - wallVelocity, normal), 0.0);
}

void travel(inout vec3 point, inout vec3 velocity, vec3 path) {
    float room = solidNear(point).w;
    float left = min(length(path), longestPath);
    vec3 heading = path / max(length(path), 1e-20);
    do {
        // An interpolated distance can be somewhat too long, so only half of it is trusted.
        float stride = min(left, max(0.5 * room, longestStride));
        left -= stride;
        vec3 next = keptInBox(point + stride * heading);
        vec4 solid = solidNear(next);
        if (solid.w < clearance) {
            vec3 normal = normalOf(solid);
            slideAlong(normal, solidVelocity(cellAround(next)), velocity);
            next = keptInBox(next + normal * min(clearance - solid.w, 1.0));
            solid = solidNear(next);
        }
        // In a crease, the way out of one wall leads into another.
        if (solid.w >= min(room, 0.5 * clearance)) {
            point = next;
            room = solid.w;
        }
    } while (left > 0.0);
    // Subtracting keeps a NaN, which min() and max() would hide from the watchdog.
    velocity -= min(velocity, 0.0) * step(point, vec3(clearance)) + max(velocity, 0.0) * step(vec3(boxCells) - clearance, point);
}
