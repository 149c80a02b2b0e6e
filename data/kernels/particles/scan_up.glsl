// Adds up each run of CHUNK counts.
void run() {
    int chunk = int(gl_GlobalInvocationID.x);
    if (chunk * CHUNK >= COUNT) {
        return;
    }
    int sum = 0;
    for (int i = 0; i < CHUNK; ++i) {
        sum += chunk * CHUNK + i < COUNT ? countsOf[chunk * CHUNK + i] : 0;
    }
    sumsOf[chunk] = sum;
}
