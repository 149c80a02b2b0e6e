// One work group pours one nozzle's particles into the slots behind the living ones.
// `taken` counts the ids in use below each id. Its last entry but one so counts the living, and its last
// goes on to include those that earlier nozzles have added since.
#include "lib/footprint.glsl"
#include "particles/box.glsl"

const int serialPeriod = 1 << 20;

// The id that has `rank` free ones below it.
int freeId(int rank) {
    int low = 0;
    int high = placesOf.length() - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (middle + 1 - takenOf[middle + 1] > rank) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

// A point of the unit disc, from a sequence that covers it evenly however few are taken.
vec2 inDisc(int serial) {
    vec2 even = vec2((uint(serial) * uvec2(3242174889u, 2447445414u)) >> 8) / 16777216.0;
    return sqrt(even.x) * vec2(cosTurns(even.y), cosTurns(even.y - 0.25));
}

void run() {
    vec3 along = length(p_direction) > 1e-6 ? normalize(p_direction) : vec3(0.0, -1.0, 0.0);
    vec3 across = normalize(cross(along, abs(along.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat2x3 mouth = p_radius * mat2x3(across, cross(along, across));
    float jet = min(p_speed, p_top_speed) * substep_s;
    float volume = pi * p_radius * p_radius * jet * shareOfStep(p_start, p_duration);

    int slots = placesOf.length();
    // The fraction of a particle that is still owed, and how many have been poured.
    vec2 tally = tallyOf[0];
    float due = min(tally.x + volume / particle_volume, float(slots));
    int living = takenOf[slots];
    int earlier = takenOf[slots + 1] - living;
    int count = min(int(due), slots - living - earlier);
    for (int i = int(gl_LocalInvocationIndex); i < count; i += int(gl_WorkGroupSize.x)) {
        vec3 world = p_position + mouth * inDisc(int(tally.y) + i) + along * jet * (1.0 - (float(i) + 0.5) / float(count));
        placesOf[living + earlier + i] = vec4(toWorld(keptInBox(toBox(world))), float(freeId(earlier + i) + 1));
        velocitiesOf[living + earlier + i] = vec4(along * jet / substep_s, 0.0);
    }
    barrier();
    if (gl_LocalInvocationIndex == 0u) {
        tallyOf[0] = vec2(due - floor(due), float((int(tally.y) + count) % serialPeriod));
        takenOf[slots + 1] = living + earlier + count;
    }
}
