// The light that a ray meets once it is clear of the liquid: from the picture so far where that shows it, and
// otherwise from the floor or the sky.

// A point's place in the picture from 0 to 1, and its depth.
vec3 inPicture(Camera camera, vec3 point) {
    vec4 clip = clipOf(camera, point);
    return vec3(0.5 + 0.5 * clip.xy / max(clip.w, nearestDepth()), clip.w);
}

bool shown(vec3 seen) {
    return seen.z > nearestDepth() && seen.xy == clamp(seen.xy, 0.0, 1.0);
}

// How far a point lies behind what the picture shows there.
float hiddenBy(vec3 seen) {
    return shown(seen) ? seen.z - behindDepthAt(ivec2(seen.xy * vec2(gridSize()))) : -huge;
}

bool touchesScene(vec3 point) {
    return abs(hiddenBy(inPicture(eyeCamera(), point))) < cell_size;
}

// The distance to what the picture shows along a ray, or `huge`. Strides grow, since what is near matters most.
float hitInPicture(Camera camera, vec3 point, vec3 ray, float reach) {
    const int halvings = 5;
    vec2 span = vec2(0.0, huge);
    for (int turn = 1; turn <= PICTURE_STEPS && span.y == huge; ++turn) {
        float along = reach * float(turn * turn) / float(PICTURE_STEPS * PICTURE_STEPS);
        float hidden = hiddenBy(inPicture(camera, point + along * ray));
        span = hidden > 0.0 && hidden < 4.0 * (along - span.x) + 2.0 * cell_size ? vec2(span.x, along) : vec2(along, huge);
    }
    for (int turn = 0; turn < halvings && span.y < huge; ++turn) {
        float middle = 0.5 * (span.x + span.y);
        span = hiddenBy(inPicture(camera, point + middle * ray)) > 0.0 ? vec2(span.x, middle) : vec2(middle, span.y);
    }
    // A ray that merely went behind something has not met it.
    bool met = span.y < huge && hiddenBy(inPicture(camera, point + span.y * ray)) < 8.0 * (span.y - span.x) + 3.0 * cell_size;
    return met ? span.y : huge;
}

vec3 skyBeyond(vec3 ray) {
    const float blur = 0.02;
    return DETAILED == 1 ? skyToward(ray, blur) : skyBlurred(ray, 0.0);
}

// `lands` says that the ray is about to meet a solid, even one that the picture does not show.
vec3 lightAlong(Camera camera, vec3 point, vec3 ray, bool lands, float dither) {
    float toFloor = HAS_GROUND == 1 && ray.y < 0.0 ? max(point.y - p_floor_height, 0.0) / -ray.y : huge;
    float reach = min(toFloor, 2.0 * scene_radius);
    float hit = HAS_MESHES == 1 || HAS_GROUND == 0 ? hitInPicture(camera, point, ray, reach) : huge;
    const float nearby = 4.0;
    hit = lands && min(hit, toFloor) > nearby * cell_size ? 0.5 * nearby * cell_size : hit;
    if (hit < huge) {
        return behindFiltered(inPicture(camera, point + hit * ray).xy).rgb;
    }
    if (toFloor < huge) {
        vec3 spot = vec3(point + toFloor * ray);
        spot.y = p_floor_height;
        float footprint = (p_distance + 10.0 * toFloor) * pixelAngleOf(camera) / max(-ray.y, 0.02);
        vec3 image = skyBlurred(ray * vec3(1.0, -1.0, 1.0), p_floor_roughness);
        // Softboxes stand beside a table, and reach below its edge.
        return floorLight(spot, -ray, footprint, dither, image) +
               softboxesToward(ray, 0.03) * smoothstep(0.5, 1.5, toFloor / box_radius);
    }
    vec3 far = inPicture(camera, point + reach * ray);
    return HAS_GROUND == 0 && CUT_OUT == 0 && shown(far) && hiddenBy(far) < 0.0 ? behindFiltered(far.xy).rgb : skyBeyond(ray);
}
