#version 450
// A whole shader, with which the runner zeroes an array. A driver's own clear may be a hundred times slower.
layout(local_size_x = 256) in;
layout(std430, binding = 0) restrict writeonly buffer Words { uint words[]; };

void main() {
    uint stride = gl_NumWorkGroups.x * gl_WorkGroupSize.x;
    for (uint index = gl_GlobalInvocationID.x; index < uint(words.length()); index += stride) {
        words[index] = 0u;
    }
}
