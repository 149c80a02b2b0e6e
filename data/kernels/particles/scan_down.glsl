// Replaces each count with the sum of those before it, given that sum for each run of CHUNK.
void run() {
    int chunk = int(gl_GlobalInvocationID.x);
    if (chunk * CHUNK >= COUNT) {
        return;
    }
    int sum = 0;
#if COUNT > CHUNK
    sum = sumsOf[chunk];
#endif
    for (int i = chunk * CHUNK; i < min(chunk * CHUNK + CHUNK, COUNT); ++i) {
        int count = countsOf[i];
        countsOf[i] = sum;
        sum += count;
    }
}
