// Puts the particles in order of id, so that an export can follow each from frame to frame.
void run() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot < CAPACITY && placeOf[slot].w > 0.0) {
        int id = int(placeOf[slot].w) - 1;
        sortedPlaceOf[id] = vec4(placeOf[slot].xyz, 1.0);
        sortedLightOf[id] = vec4(lightOf[slot].rgb, 1.0);
    }
}
