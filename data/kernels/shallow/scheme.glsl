// One substep along one axis: MUSCL-Hancock, with hydrostatic reconstruction and an HLL flux. A column is
// (bed, depth, velocity along the axis, velocity across it).

// Less than this ends as zero, before it reaches the denormal numbers.
const float negligible = 1e-12;

// A column's state at one of its faces, half a substep on.
struct Edge {
    float bed;
    float depth;
    vec2 velocity;
    float drag;  // The column's rate of friction.
    float spare; // The most depth that may leave by this face. A column's two add up to all that it holds.
};

struct Profile {
    Edge low;
    Edge high;
    float push; // The force of its own surface's slope.
};

// What crosses a face in a second. The step in the bed takes up the difference between the two pressures.
struct Flux {
    float volume;
    vec2 momentum;
    float lowPressure;
    float highPressure;
};

// Past the top depth gravity weakens, so that no wave outruns a substep.
float gravityAt(float depth) {
    return gravity * p_top_depth / max(depth, p_top_depth);
}

float celerity(float depth) {
    return sqrt(gravity * min(depth, p_top_depth));
}

// A laminar film's rate of friction, plus Manning's.
float dragAt(float depth, vec2 velocity) {
    float inverse = 1.0 / max(depth, filmDepth);
    return film_drag * inverse * inverse + bed_drag * length(velocity) * pow(inverse, 4.0 / 3.0);
}

// The central difference, held within one and a half times either one-sided one.
vec4 limitedSlope(vec4 below, vec4 above) {
    vec4 least = min(1.5 * min(below, above), 0.5 * (below + above));
    vec4 greatest = max(1.5 * max(below, above), 0.5 * (below + above));
    return max(least, 0.0) + min(greatest, 0.0);
}

// From one column to the next: level, depth and velocity. Nothing slopes towards a wall.
vec4 rise(vec4 from, vec4 to) {
    vec4 change = to - from;
    return abs(change.x) > 0.5 * wallHeight ? vec4(0.0) : vec4(change.x + change.y, change.yzw);
}

Profile predict(vec4 below, vec4 own, vec4 above) {
    vec4 slope = limitedSlope(rise(below, own), rise(own, above));
    float pace = substep_s / d_cell;
    float drag = dragAt(own.y, own.zw);
    float weight = gravityAt(own.y);

    float depth = max(own.y - 0.5 * pace * (own.z * slope.y + own.y * slope.z), 0.0);
    vec2 velocity = own.zw - 0.5 * pace * own.z * slope.zw;
    // Under stiff friction the velocity already balances all that drives it, and is best left alone.
    float yielding = 1.0 / (1.0 + drag * substep_s);
    velocity.x -= 0.5 * (pace * weight * slope.x + substep_s * drag * own.z) * yielding * yielding;

    vec4 side = 0.5 * vec4(slope.x - slope.y, slope.yzw);
    float onward = 0.5 * own.y * (1.0 + pace * own.z);
    return Profile(Edge(own.x - side.x, max(depth - side.y, 0.0), velocity - side.zw, drag, own.y - onward),
                   Edge(own.x + side.x, max(depth + side.y, 0.0), velocity + side.zw, drag, onward),
                   -weight * depth * slope.x);
}

// The pressure with which a step throws back the part of a column that cannot cross it.
float rebound(Edge edge, float crossing, float approach) {
    float blocked = edge.depth - crossing;
    return blocked * blocked / max(edge.depth, filmDepth) * approach * 0.5 * (celerity(edge.depth) + abs(approach));
}

Flux fluxBetween(Edge low, Edge high) {
    // Only what stands above the higher bed can cross.
    float climb = high.bed - low.bed;
    vec2 depth = max(vec2(low.depth, high.depth) - max(vec2(climb, -climb), 0.0), 0.0);
    vec2 speed = vec2(low.velocity.x, high.velocity.x);
    vec2 wave = vec2(celerity(depth.x), celerity(depth.y));
    vec2 flow = depth * speed;

    float back = min(min(speed.x - wave.x, speed.y - wave.y), 0.0);
    float forth = max(max(speed.x + wave.x, speed.y + wave.y), 0.0);
    float fan = max(forth - back, 1e-12);
    vec2 share = vec2(forth, -back) / fan;
    float mixing = forth * share.y;
    // Surface tension makes a jump in pressure out of a far smaller one in depth.
    float evening = mixing * (depth.x - depth.y) / stiffness;

    // Friction slows the evening out of a jump as it slows all else, which leaves the flux of a creeping film.
    float plain = dot(share, flow) + evening;
    float volume = dot(share, flow) + evening / (1.0 + min(low.drag, high.drag) * d_cell / (stiffness * fan));
    volume = clamp(volume, -high.spare * d_cell / substep_s, low.spare * d_cell / substep_s);

    vec2 carried = volume > 0.0 ? low.velocity : high.velocity;
    // Ripples that run faster also need more damping.
    float sharing = flow.x - flow.y + (stiffness - 1.0) * min(depth.x, depth.y) * (speed.x - speed.y);
    float momentum = dot(share, flow * speed) + mixing * sharing + (volume - plain) * carried.x;
    float mean = 0.5 * (depth.x + depth.y);
    float jump = gravityAt(mean) * mean * (depth.y - depth.x);
    return Flux(volume, vec2(momentum, volume * carried.y), share.y * jump + rebound(low, depth.x, speed.x),
                -share.x * jump + rebound(high, depth.y, -speed.y));
}

// `drive` is the acceleration along the axis, and the rate at which liquid is added.
vec4 advanced(vec4 own, float push, Flux low, Flux high, vec2 drive) {
    float pace = substep_s / d_cell;
    float depth = max(own.y + pace * (low.volume - high.volume), 0.0);
    vec2 momentum = own.y * own.zw + pace * (low.momentum - high.momentum);
    momentum.x += pace * (push + low.highPressure - high.lowPressure);

    // Each axis adds half. What is poured in arrives at rest, and what drains takes its momentum along.
    float poured = max(depth + 0.5 * substep_s * drive.y, 0.0);
    vec2 velocity = momentum / max(max(depth, poured), filmDepth);
    velocity.x = (velocity.x + substep_s * drive.x) / (1.0 + substep_s * dragAt(poured, velocity));
    velocity = clamp(velocity, -p_top_speed, p_top_speed);
    bool moves = poured > filmDepth && abs(velocity.x) + abs(velocity.y) > negligible;
    return vec4(own.x, poured > negligible ? poured : 0.0, moves ? velocity : vec2(0.0));
}
