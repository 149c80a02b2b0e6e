// Empties the slots of the particles inside a sphere.
void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot < placesOf.length() && distance(placesOf[slot].xyz, p_position) < p_radius) {
        placesOf[slot] = vec4(0.0);
    }
}
