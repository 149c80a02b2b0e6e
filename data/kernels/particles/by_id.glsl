// The living particles' places in order of id.
void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot < placesOf.length() && placesOf[slot].w > 0.0) {
        listOf[int(placesOf[slot].w) - 1] = vec4(placesOf[slot].xyz, 1.0);
    }
}
