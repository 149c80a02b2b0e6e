// Adds up a square of terms within a work group, always in the same order. Its includer defines termsSide.
shared vec4 terms[termsSide * termsSide];
shared vec4 columns[termsSide];

// All threads must call it, once they have written the terms.
void addUpColumns() {
    int thread = int(gl_LocalInvocationIndex);
    barrier();
    if (thread < termsSide) {
        vec4 sum = vec4(0.0);
        for (int row = 0; row < termsSide; ++row) {
            sum += terms[row * termsSide + thread];
        }
        columns[thread] = sum;
    }
    barrier();
}

vec4 sumOfColumns() {
    vec4 sum = vec4(0.0);
    for (int column = 0; column < termsSide; ++column) {
        sum += columns[column];
    }
    return sum;
}
