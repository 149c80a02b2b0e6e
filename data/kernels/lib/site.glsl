// The types that travel on wires between leaf nodes, and how several wires into one input combine.

struct Site {
    vec2 position; // Metres from the domain's lower left corner.
    vec2 velocity; // Obstacles know neither this nor the heat.
    float heat;    // Kelvin above the surroundings.
    float light;   // The dye's brightest channel, known only to what colours a Look.
    float seconds; // The length of the step.
};

// Where a parameter that varies from place to place is being asked for.
Site currentSite = Site(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0);

// The size of the cell that a site stands for, so that a source can give its exact mean over it. Zero for a point.
vec2 siteCell = vec2(0.0);

// Detail that is finer than this falls between the sites.
float siteSpacing() {
    return max(siteCell.x, siteCell.y);
}

// Set while a thumbnail is drawn. What happens only now and then shows itself there all the time.
bool inThumbnail = false;

Site siteAt(vec2 position) {
    return Site(position, vec2(0.0), 0.0, 0.0, stepSeconds());
}

// What a site is in a volume, in the world's axes with y up. A solver of particles sets it before it asks.
struct Parcel {
    vec3 position;
    vec3 velocity;
    vec3 middle; // Of the resting surface.
    float reach; // From the middle to the shore, on average.
    float depth; // Of the liquid at rest.
};

Parcel parcel = Parcel(vec3(0.0), vec3(0.0), vec3(0.0), 1.0, 1.0);

// Values add up.
#define Number float
#define Vector vec2
#define Vector3 vec3
#define Color vec3
#define noNumber() 0.0
#define noVector() vec2(0.0)
#define noVector3() vec3(0.0)
#define noColor() vec3(0.0)
#define joinNumber(a, b) (a + b)
#define joinVector(a, b) (a + b)
#define joinVector3(a, b) (a + b)
#define joinColor(a, b) (a + b)

// An acceleration.
#define Force vec2

Force noForce() {
    return vec2(0.0);
}

Force joinForce(Force a, Force b) {
    return a + b;
}

// An acceleration of `parcel`.
#define Force3d vec3
#define noForce3d() vec3(0.0)
#define joinForce3d(a, b) (a + b)

// How fast a liquid's surface is raised, in metres a second. Over a step it rises by that times `seconds`.
#define Disturbance float
#define noDisturbance() 0.0
#define joinDisturbance(a, b) (a + b)

// The distance to a shape's outline, negative inside.
#define Mask float

Mask noMask() {
    return huge;
}

Mask joinMask(Mask a, Mask b) {
    return min(a, b);
}

// 1 inside a shape and 0 outside, across an edge that is `softness` wide.
float insideOf(Mask shape, float softness) {
    return 1.0 - smoothstep(-0.5 * softness, 0.5 * softness, min(shape, softness));
}

struct Emitter {
    vec3 stimulus; // Pascals, split over the channels by the hue of the light.
    float heat;    // Kelvin a second.
};

Emitter emission(float amount, vec3 color, float stimulus, float heat) {
    return Emitter(amount * stimulus * hueOf(color), amount * heat);
}

Emitter noEmitter() {
    return Emitter(vec3(0.0), 0.0);
}

Emitter joinEmitter(Emitter a, Emitter b) {
    return Emitter(a.stimulus + b.stimulus, a.heat + b.heat);
}
