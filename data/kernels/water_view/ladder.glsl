// A steel ladder on a basin's far wall. Bent at the surface, it tells the eye how deep the liquid is.

const float tubeRadius = 0.021;

// A tube with a round start. The next tube's start closes its end.
Hit hitTube(vec3 origin, vec3 ray, vec3 from, vec3 to) {
    vec3 axis = normalize(to - from);
    vec3 offset = origin - from;
    vec3 rayAcross = ray - axis * dot(ray, axis);
    vec3 offsetAcross = offset - axis * dot(offset, axis);
    float pace = max(dot(rayAcross, rayAcross), 1e-9);
    float nearest = -dot(rayAcross, offsetAcross) / pace;
    vec3 gap = offsetAcross + nearest * rayAcross;
    float room = tubeRadius * tubeRadius - dot(gap, gap);
    float toSide = nearest - sqrt(max(room, 0.0) / pace);
    float along = dot(offset + toSide * ray, axis);

    vec3 pastStart = offset - ray * dot(offset, ray);
    float roomAtStart = tubeRadius * tubeRadius - dot(pastStart, pastStart);
    float distance = mix(toSide, -dot(offset, ray) - sqrt(max(roomAtStart, 0.0)), along < 0.0);
    bvec2 met = bvec2(min(mix(room, roomAtStart, along < 0.0), distance - 1e-3) > 0.0, along <= length(to - from));
    return Hit(unlessMissed(distance, met), normalize(offset + distance * ray - axis * max(along, 0.0)), steelPart);
}

Hit hitLadder(vec3 origin, vec3 ray) {
    const float halfWidth = 0.25;
    const float bend = 0.19;
    const float rungSpacing = 0.26;
    const float shoulder = 0.42; // Where the arch begins, above the deck.
    const float standOff = 0.14;
    const int bendTubes = 10;
    const int rungs = 3;
    vec3 local = origin - vec3(0.17 * d_extent.x, deckHeight(), -0.5 * d_extent.y);
    vec3 inverse = (2.0 * step(0.0, ray) - 1.0) / max(abs(ray), 1e-6);
    vec3 low = (vec3(-0.3, -1.15, -0.3) - local) * inverse;
    vec3 high = (vec3(0.3, 0.7, 0.2) - local) * inverse;
    bool near = p_ladder && max(largest(min(low, high)), 0.0) < -largest(-max(low, high));

    Hit hit = miss;
    // Each rail rises from the liquid, arches over the rim, and comes down on the deck.
    vec3 from = vec3(halfWidth, -1.1, standOff);
    vec3 mirror = vec3(-1.0, 1.0, 1.0);
    for (int tube = 0; near && tube <= bendTubes + 1; ++tube) {
        float angle = pi * float(min(tube, bendTubes)) / float(bendTubes);
        vec3 to = vec3(halfWidth, tube > bendTubes ? 0.0 : shoulder + bend * sin(angle), standOff + bend * (cos(angle) - 1.0));
        hit = nearer(nearer(hit, hitTube(local, ray, from, to)), hitTube(local, ray, from * mirror, to * mirror));
        vec3 rung = vec3(halfWidth, -0.2 - rungSpacing * float(min(tube + 1, rungs)), standOff);
        hit = nearer(hit, hitTube(local, ray, rung, rung * mirror));
        from = to;
        }
    // The arch is a few straight tubes, shaded as the ring that they stand for.
    vec3 onRing = local + hit.distance * ray - vec3(0.0, shoulder, standOff - bend);
    if (hit.distance < huge && onRing.y > 0.0) {
        hit.normal = normalize(onRing - vec3(sign(onRing.x) * halfWidth, 0.99 * bend * normalize(onRing.yz)));
    }
    return hit;
}
