Number evaluate(Site at) {
    vec2 uv = clamp((at.position - p_center) / p_size + 0.5, 0.0, 1.0);
    return mix(p_low, p_high, pictureLerp(uv * vec2(pictureSize()) - 0.5));
}
