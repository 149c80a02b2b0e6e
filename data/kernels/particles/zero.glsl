// Zeroes an array of counts. NVIDIA's own clear of a buffer takes fifty times as long.
void run() {
    int threads = int(gl_NumWorkGroups.x * gl_WorkGroupSize.x);
    for (int index = int(gl_GlobalInvocationID.x); index < countsOf.length(); index += threads) {
        countsOf[index] = 0;
    }
}
