// Marks the ids that are in use.
void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot < placesOf.length() && placesOf[slot].w > 0.0) {
        takenOf[int(placesOf[slot].w) - 1] = 1;
    }
}
