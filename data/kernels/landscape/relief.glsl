// The Look's height on the ground: parallax occlusion, normals and shadows, with no added geometry.
const bool hasRelief = HAS_RELIEF == 1 && p_placement == placement_ground;

float reliefAt(vec3 point) {
    return hasRelief ? heightFiltered(groundUv(point)) * edgeFade(groundUv(point)) : 0.0;
}

// The lowest and highest that the relief can be.
vec2 reliefRange() {
    vec2 range = p_height_scale * (p_height_mode == height_mode_imprint ? vec2(-1.0, p_imprint_heap) : vec2(0.0, 1.0));
    return vec2(min(range.x, range.y), max(max(range.x, range.y), p_obstacle_height)) + vec2(-1e-4, 1e-4);
}

// How far a falling ray travels before it meets the ground.
float distanceToGround(vec3 origin, vec3 ray) {
    if (!hasRelief) {
        return -origin.y / ray.y;
    }
    const int strides = 24;
    const int halvings = 5;
    vec2 range = reliefRange();
    float above = max((range.y - origin.y) / ray.y, 0.0);
    float stride = ((range.x - origin.y) / ray.y - above) / float(strides);
    for (int i = 0; i < strides; ++i) {
        vec3 point = origin + ray * (above + stride);
        if (point.y <= reliefAt(point)) {
            break;
        }
        above += stride;
    }
    for (int i = 0; i < halvings; ++i) {
        stride *= 0.5;
        vec3 point = origin + ray * (above + stride);
        above += point.y > reliefAt(point) ? stride : 0.0;
    }
    return above + 0.5 * stride;
}

// The slope along x and z.
vec2 reliefSlope(vec3 point, float footprint) {
    vec2 span = vec2(max(d_extent.x / float(heightSize().x), footprint), 0.0);
    return vec2(reliefAt(point + span.xyy) - reliefAt(point - span.xyy),
                reliefAt(point + span.yyx) - reliefAt(point - span.yyx)) / (2.0 * span.x);
}

// 1 in full sun, with a penumbra that widens away from what casts the shadow.
float sunlightAt(vec3 point, float jitter) {
    const int strides = 20;
    point.y = reliefAt(point);
    float reach = min((reliefRange().y - point.y) / max(toSun().y, 0.05), 0.2 * d_extent.x);
    float light = 1.0;
    for (int i = 1; i <= strides && hasRelief; ++i) {
        float share = (float(i) - jitter) / float(strides);
        float distance = reach * share * (0.2 + 0.8 * share) + 1e-3;
        vec3 probe = point + toSun() * distance;
        light = min(light, 0.5 + 5.0 * (probe.y - reliefAt(probe)) / distance);
    }
    return smoothstep(0.0, 1.0, light);
}

// How much of the sky a point sees past the relief around it.
float opennessAt(vec3 point) {
    const int probes = 8;
    float height = reliefAt(point);
    float hidden = 0.0;
    for (int i = 0; i < probes && hasRelief; ++i) {
        float distance = (abs(p_height_scale) + 0.01) * (i % 2 == 0 ? 0.6 : 1.4);
        vec2 offset = rotated(vec2(distance, 0.0), 2.0 * pi * float(i) / float(probes));
        float rise = max(reliefAt(point + vec3(offset.x, 0.0, offset.y)) - height, 0.0);
        hidden += rise / length(vec2(rise, distance));
    }
    return 1.0 - hidden / float(probes);
}
