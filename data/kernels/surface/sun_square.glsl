// The square across the sun's rays that holds the box. It follows scene_view/sun_frame.glsl.

// From 0 to 1 across it, and metres toward the sun from the box's middle.
vec3 inSunSquare(vec3 point) {
    vec3 offset = (point - box_middle) * sunAxes();
    return vec3(0.5 + 0.5 * offset.xy / box_radius, offset.z);
}
