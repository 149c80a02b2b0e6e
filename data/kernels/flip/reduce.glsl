// Sums over a work group of 256, always in the same order.

const int groupThreads = 256;

shared vec2 terms[groupThreads];

// Only the first thread gets the sum.
vec2 groupSum(vec2 term) {
    const int side = 16;
    int thread = int(gl_LocalInvocationIndex);
    terms[thread] = term;
    barrier();
    if (thread < side) {
        for (int i = 1; i < side; ++i) {
            term += terms[thread + side * i];
        }
        terms[thread] = term;
    }
    barrier();
    if (thread == 0) {
        for (int i = 1; i < side; ++i) {
            term += terms[i];
        }
    }
    return term;
}
