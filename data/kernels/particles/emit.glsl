// One work group pours one nozzle's particles into the slots behind the living ones.
// `taken` counts the ids in use below each id. Its last entry but one so counts the living, and its last
// goes on to include those that earlier nozzles have added since.
#include "particles/box.glsl"
#include "particles/nozzle.glsl"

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

// How many particles of a layer lie within a radius, in spacings.
float countWithin(float radius) {
    return floor(pi * radius * radius + 0.5);
}

// A layer is rings one spacing apart, counted from the rim so that the jet is round. Each place has its own lead,
// or a jet that stretches would tear between its layers. All is in spacings.
vec3 inLayer(int place, float radius) {
    float outer = radius - max(floor(radius - sqrt((float(place) + 0.5) / pi)), 0.0);
    float inner = max(outer - 1.0, 0.0);
    float count = countWithin(outer) - countWithin(inner);
    float turns = float(place) / max(count, 1.0);
    float ring = count < 2.0 ? 0.0 : max(0.5 * (inner + outer), 0.56);
    return vec3(ring * cosTurns(turns), ring * cosTurns(turns - 0.25), fract(0.618034 * float(place)) - 0.5);
}

// A point of the unit disc, from a sequence that covers it evenly however few are taken.
vec2 inDisc(int serial) {
    vec2 even = vec2((uint(serial) * uvec2(3242174889u, 2447445414u)) >> 8) / 16777216.0;
    return sqrt(even.x) * vec2(cosTurns(even.y), cosTurns(even.y - 0.25));
}

void run() {
    // A layer of this radius can still be counted in a float.
    const float widest = 1000.0;
    float spacing = 0.5 * cell_size;
    vec3 along = jetHeading();
    vec3 across = normalize(cross(along, abs(along.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat3 mouth = spacing * mat3(across, cross(along, across), along);
    float radius = min(p_radius / spacing, widest);
    // Where nothing keeps particles apart, they need no lattice, and each is a layer of its own.
    int perLayer = SHAKEN == 1 ? 1 : max(int(countWithin(radius)), 1);
    int period = SHAKEN == 1 ? 1 << 16 : perLayer;
    float perMetre = pi * radius * radius / spacing;
    float jet = jetSpeed() * substep_s;

    int slots = placesOf.length();
    // The fraction of a particle that is still owed, and how many of a period have been poured.
    vec2 tally = tallyOf[0];
    float due = min(tally.x + perMetre * jet * openShare(), float(slots));
    int living = takenOf[slots];
    int earlier = takenOf[slots + 1] - living;
    int count = min(int(due), slots - living - earlier);
    for (int i = int(gl_LocalInvocationIndex); i < count; i += int(gl_WorkGroupSize.x)) {
        // A layer fills while it passes the mouth, so the flow is even.
        int serial = int(tally.y) + i;
        int layer = serial / perLayer;
        float travelled = (due - float(layer * perLayer - int(tally.y)) - 0.5 * float(perLayer)) / perMetre;
        vec3 site = SHAKEN == 1 ? vec3(radius * inDisc(serial), 0.0) : inLayer(serial % perLayer, radius);
        vec3 world = p_position + mouth * site + along * min(travelled, jet + spacing);
        placesOf[living + earlier + i] = vec4(toWorld(keptInBox(toBox(world))), float(freeId(earlier + i) + 1));
        velocitiesOf[living + earlier + i] = vec4(along * jetSpeed(), 0.0);
    }
    barrier();
    if (gl_LocalInvocationIndex == 0u) {
        tallyOf[0] = vec2(due - floor(due), float((int(tally.y) + count) % period));
        takenOf[slots + 1] = living + earlier + count;
    }
}
