// Solids count in a particle's density as the liquid's mirror image would.

// A plane is a normal and an offset.
float distanceTo(vec4 plane, vec3 point) {
    return dot(plane.xyz, point) + plane.w;
}

// The gradient of the solids' share of the kernel, and that share: of the box's faces and of one more plane.
// One wall's is the parabola that has the mirror image's value and slope half a spacing away, where a lattice rests.
vec4 wallShare(vec3 point, vec4 plane) {
    const float reach = 0.4;
    const float curvature = 20.0 / 3.0;
    vec3 inward = sign(0.5 * vec3(boxCells) - point);
    vec4 distances = vec4(min(point, vec3(boxCells) - point), distanceTo(plane, point));
    vec4 depths = clamp(reach - distances, 0.0, reach - clearance);
    // Where walls meet, each takes its share of what the others leave.
    vec4 left = 1.0 - curvature * depths * depths;
    float open = left.x * left.y * left.z * left.w;
    vec4 slopes = -2.0 * curvature * depths * open / left;
    return vec4(slopes.xyz * inward + slopes.w * plane.xyz, 1.0 - open);
}

// Whether a particle with this contact is in a nozzle's bore.
bool isCarried(vec4 contact) {
    return contact.w >= 1.0;
}
