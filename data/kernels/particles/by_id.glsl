// A value of each living particle, in order of id.
void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot < placesOf.length() && placesOf[slot].w > 0.0) {
        listOf[int(placesOf[slot].w) - 1] = vec4(valuesOf[slot].xyz, 1.0);
    }
}
