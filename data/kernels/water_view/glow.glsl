// A Look's light in the liquid.

#if HAS_GLOW

vec3 glowAt(vec3 point) {
    Place place = placeOf(point);
    return glowSmooth(place.uv * vec2(glowSize()) - 0.5).rgb * place.stirred;
}

// The same from a little way off, as it lights what is near.
vec3 glowAround(vec3 point) {
    Place place = placeOf(point);
    return haloSmooth(place.uv * vec2(haloSize()) - 0.5).rgb * place.stirred;
}

// Light from `distance` above a point. It has spread too thin to show a pattern on a deep bed.
vec3 glowFromAbove(vec3 point, float distance) {
    float spread = distance * float(haloSize().x) / (3.0 * d_extent.x);
    return 0.5 * glowAround(point) / (1.0 + spread * spread);
}

// The cells that a wave has left on the ground flash there too, between its grains.
// Mirrored surf passes for more surf, but a mirrored trail of footprints would give itself away.
vec3 glowOnGround(vec3 point, float blur) {
    vec3 glow = glowAt(point);
    if (largest(glow) > 1e-3) {
        glow *= 0.7 * exp(3.0 * mottle(point.xz, 0.2 * p_pattern_size, 3, 0.5 * blur).x);
    }
    return (glow + 0.5 * p_bed_color * glowAround(point)) * saturate(1.0 - 8.0 * beyondRim(point) / d_extent.x);
}

// The glowing faces of other waves, in a mirrored ray.
vec3 glowAlong(vec3 origin, vec3 ray) {
    float stride = 0.004 * d_extent.y;
    float distance = 0.0;
    float clear = 1.0;
    vec3 light = vec3(0.0);
    for (int index = 0; index < 14 && clear > 0.01; ++index) {
        distance += stride;
        stride *= 1.3;
        vec3 point = origin + distance * ray;
        // The mirror is rough, so the ray widens, and a face dims it by the share that it covers.
        float covered = saturate(0.35 - heightAbove(point) / (0.07 * distance));
        light += clear * covered * glowFiltered(placeOf(point).uv).rgb * placeOf(point).stirred;
        clear *= 1.0 - covered;
    }
    return light;
}

#else

vec3 glowAt(vec3 point) {
    return vec3(0.0);
}

vec3 glowAround(vec3 point) {
    return vec3(0.0);
}

vec3 glowFromAbove(vec3 point, float distance) {
    return vec3(0.0);
}

vec3 glowOnGround(vec3 point, float blur) {
    return vec3(0.0);
}

vec3 glowAlong(vec3 origin, vec3 ray) {
    return vec3(0.0);
}

#endif
