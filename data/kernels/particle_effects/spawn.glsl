// Each free slot of the pool takes the birth that has its rank in the summed ledger of churn.glsl.
#include "lib/noise.glsl"
#include "particles/box.glsl"

// How far a speck's velocity strays from its parent's along each axis, as a share of the speed.
const float scatter = 0.2;

// The slot of the last particle whose first birth is not after `entry`.
int parentOf(int entry) {
    int low = 0;
    int high = placesOf.length() - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (ledgerOf[specksOf.length() + middle] <= entry) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

void run() {
    int slot = threadIndex();
    if (slot >= specksOf.length() || specksOf[slot].w > 0.0) {
        return;
    }
    int vacancies = ledgerOf[specksOf.length()];
    int births = ledgerOf[ledgerOf.length() - 1] - vacancies;
    int rank = ledgerOf[slot];
    if (rank >= births) {
        return;
    }
    uint bits = hashSeeded(ivec2(slot, uCounts.y), 3);
    vec3 random = unpackRandom(bits);
    // With too few slots, births are thinned evenly. Otherwise one corner of the box would get them all.
    if (births > vacancies) {
        rank = min(int((float(rank) + random.x) * (float(births) / float(vacancies))), births - 1);
    }
    int parent = parentOf(vacancies + rank);
    vec3 velocity = velocitiesOf[parent].xyz;
    velocity += scatter * length(velocity) * (2.0 * unpackRandom(scramble(bits)) - 1.0);
    specksOf[slot] = vec4(placesOf[parent].xyz, 1.0);
    motionsOf[slot] = vec4(velocity, 0.5 + random.y);
}
