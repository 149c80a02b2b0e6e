// scan_up.glsl or scan_down.glsl, with a work group for each run of CHUNK counts and four of them to a thread.

const int threads = CHUNK / 4;
const int side = 16;

shared int parts[threads];
shared int rows[threads / side];

int countAt(int index) {
    return index < COUNT ? countsOf[index] : 0;
}

// The sum of what the group's earlier threads give.
int sumBefore(int part) {
    int thread = int(gl_LocalInvocationIndex);
    parts[thread] = part;
    barrier();
    int sum = 0;
    for (int i = 0; i < side; ++i) {
        sum += i < thread % side ? parts[thread / side * side + i] : 0;
    }
    if (thread % side == side - 1) {
        rows[thread / side] = sum + part;
    }
    barrier();
    for (int i = 0; i < threads / side; ++i) {
        sum += i < thread / side ? rows[i] : 0;
    }
    return sum;
}

void run() {
    int first = 4 * int(gl_GlobalInvocationID.x);
    int counts[4] = int[](countAt(first), countAt(first + 1), countAt(first + 2), countAt(first + 3));
    int part = counts[0] + counts[1] + counts[2] + counts[3];
    int sum = sumBefore(part);
#if UP
    if (int(gl_LocalInvocationIndex) == threads - 1) {
        sumsOf[gl_WorkGroupID.x] = sum + part;
    }
#else
#if COUNT > CHUNK
    sum += sumsOf[gl_WorkGroupID.x];
#endif
    for (int i = 0; i < 4; ++i) {
        if (first + i < COUNT) {
            countsOf[first + i] = sum;
        }
        sum += counts[i];
    }
#endif
}
