// A ball, as its centre and radius, before the camera. It follows scene_view/eye.glsl.

// The depth at which a ray enters a ball, and by how much it hits: below zero it misses.
vec2 entering(vec4 bead, vec3 eye, vec3 ray) {
    vec3 offset = bead.xyz - eye;
    float middle = dot(offset, ray) / dot(ray, ray);
    // From the miss itself, since a difference of squared distances would drown a small ball in rounding.
    vec3 miss = offset - middle * ray;
    float within = bead.w * bead.w - dot(miss, miss);
    return vec2(middle - sqrt(max(within, 0.0) / dot(ray, ray)), within);
}

// The least and greatest pixel coordinates that a ball can cover.
vec4 boundsOf(vec4 bead, Camera camera) {
    vec4 clip = clipOf(camera, bead.xyz);
    if (clip.w < 3.0 * bead.w || underMirror(bead.xyz + bead.w)) {
        return vec4(0.0);
    }
    vec2 size = vec2(gridSize());
    vec2 middle = (0.5 + 0.5 * clip.xy / clip.w) * size;
    // Off the axis a ball's outline stretches.
    vec2 slant = (middle - 0.5 * size) * pixelAngleOf(camera);
    vec2 reach = bead.w / (clip.w - bead.w) * sqrt(1.0 + slant * slant) / pixelAngleOf(camera);
    return clamp(vec4(middle - reach, middle + reach), vec4(0.0), size.xyxy);
}
