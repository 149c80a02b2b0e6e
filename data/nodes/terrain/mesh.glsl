Number evaluate(Site at) {
    vec2 uv = clamp((at.position - ground_origin) / ground_extent, 0.0, 1.0);
    return groundLerp(uv * vec2(groundSize()) - 0.5);
}
