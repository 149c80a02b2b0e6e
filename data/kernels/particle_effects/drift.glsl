// Moves and fades the specks. The liquid around one makes it spray, foam or a bubble, with no sharp line between.
// A motion's w is from 0.5 to 1.5, and scales how fast the speck rises and how long it lasts.
#include "lib/noise.glsl"
#include "particle_effects/local_flow.glsl"
#include "particle_effects/liquid.glsl"
#include "particle_effects/strain.glsl"
#include "particles/solids.glsl"
#include "particles/collide.glsl"

const float cellsPerStride = 1.5;
const int mostStrides = 16;
// The liquid's share where foam floats: just proud of the surface.
const float waterline = 0.45;

struct Speck {
    vec3 point;
    vec3 velocity;
    float opacity;
    float vigour;
};

// The grid's flow ends half a cell from a wall, still heading for it, and would plaster it with specks.
vec3 alongWalls(vec3 flow, vec3 point) {
    vec3 ahead = mix(point, vec3(boxCells) - point, greaterThan(flow, vec3(0.0)));
    flow *= clamp(2.0 * (ahead - clearance), 0.0, 1.0);
    vec4 solid = solidNear(point);
    vec3 sliding = flow;
    slideAlong(normalOf(solid), solidVelocity(cellAround(point)), sliding);
    return mix(sliding, flow, saturate(2.0 * (solid.w - clearance)));
}

// Eddies smaller than a cell mix the specks, as in Smagorinsky's model. Without them foam gathers in thin lines.
// It is the width, in cells, of a uniform step that diffuses as much.
float mixingAt(vec3 point) {
    const float smagorinsky = 0.17;
    return smagorinsky * sqrt(24.0 * strainRateAt(point) * stepSeconds());
}

void stride(inout Speck speck, float seconds) {
    vec3 up = vec3(box_x.y, box_y.y, box_z.y);
    vec4 liquid = liquidNear(speck.point);
    float wet = smoothstep(0.1, 0.35, liquid.w);
    float sunk = smoothstep(0.6, 0.85, liquid.w);

    // Liquid takes hold of a speck within a quarter of a cell.
    float drag = 4.0 * wet * (length(speck.velocity) + fold_speed) * cells_per_metre;
    vec3 fall = -up * gravity * (1.0 - wet) * seconds;
    speck.velocity = mix(alongWalls(liquid.xyz, speck.point), speck.velocity + fall, exp(-drag * seconds));
    // Foam returns to the waterline no faster than a bubble rises, so a jet can drag it under.
    float rise = rise_speed * speck.vigour * seconds * cells_per_metre;
    float lift = wet * clamp(2.0 * (liquid.w - waterline), -rise, rise);

    vec3 unhindered = speck.velocity;
    travel(speck.point, speck.velocity, (speck.velocity - 0.5 * fall) * seconds * cells_per_metre + lift * up);
    speck.opacity -= seconds / speck.vigour * mix(1.0 / p_bubble_life, 1.0 / p_foam_life, wet * (1.0 - sunk));
    // Spray that meets a wall wets it.
    if (wet == 0.0 && speck.velocity != unhindered) {
        speck.opacity = 0.0;
    }
}

void run() {
    int slot = threadIndex();
    if (slot >= specksOf.length() || specksOf[slot].w <= 0.0) {
        return;
    }
    Speck speck = Speck(keptInBox(toBox(specksOf[slot].xyz)), motionsOf[slot].xyz * boxAxes(), specksOf[slot].w, motionsOf[slot].w);
    // A newborn starts anywhere near its parent and at any moment of the step, so that no pulses show.
    bool newborn = speck.opacity == 1.0;
    uint bits = hashSeeded(ivec2(slot, uCounts.y), 4);
    travel(speck.point, speck.velocity, (newborn ? 0.5 : mixingAt(speck.point)) * (unpackRandom(bits) - 0.5));
    float left = stepSeconds() * (newborn ? unpackRandom(scramble(bits)).x : 1.0);
    for (int strides = mostStrides; strides > 0 && left > 0.0 && speck.opacity > 0.0; --strides) {
        float crossing = cellsPerStride * cell_size / (length(speck.velocity) + fold_speed);
        float seconds = clamp(crossing, left / float(strides), left);
        stride(speck, seconds);
        left -= seconds;
    }
    // An obstacle may have run over it.
    bool lives = speck.opacity > 0.0 && solidNear(speck.point).w > 0.0;
    specksOf[slot] = lives ? vec4(toWorld(speck.point), min(speck.opacity, 0.9999999)) : vec4(0.0);
    motionsOf[slot] = lives ? vec4(boxAxes() * speck.velocity, speck.vigour) : vec4(0.0);
}
