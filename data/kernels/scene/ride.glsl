// Follows a detector: xy is its place in the domain, and zw the way that it heads.
#include "tracking/report.glsl"

// A walker's body lies between its feet.
Report bodyOfDetector() {
    Report body = reportOf(0);
    for (int part = 1; part < PARTS; ++part) {
        body.place += reportOf(part).place;
    }
    body.place /= float(PARTS);
#if DRIVEN
    if (body.body.w >= 0.0) {
        body.place.xy += signalValue(int(body.body.w) + 2).xy;
    }
#endif
    return body;
}

void update(ivec2 cell) {
    vec4 last = rideAt(cell);
    bool begun = last.zw != vec2(0.0);
    last = begun ? last : vec4(first_place, first_heading);

    Report report = bodyOfDetector();
    vec2 place = COMES_AND_GOES == 1 && report.body.x <= 0.0 ? last.xy : report.place.xy;
    vec2 heading = last.zw;
#if STEPPING
    // It swings round as a trailer does, over a distance, so that jitter on the spot does not spin it.
    vec2 moved = place - last.xy;
    if (moved != vec2(0.0)) {
        float gap = atan(heading.x * moved.y - heading.y * moved.x, dot(heading, moved)) / (2.0 * pi);
        float turns = gap * (1.0 - exp(-length(moved) / turning_length));
        heading = normalize(heading * cosTurns(turns) + vec2(-heading.y, heading.x) * cosTurns(turns - 0.25));
    }
#else
    heading = uCounts.y == 0u ? first_heading : heading;
#endif
    rideOut = vec4(place, heading);
}
