// The fog thins with height. This is its exact optical depth over a stretch of a ray.
float fogOver(float height, float rise, float stretch) {
    float density = p_fog * exp(-max(height - p_floor_height, 0.0) / p_fog_height);
    float rate = rise / p_fog_height;
    return density * (abs(rate * stretch) < 0.01 ? stretch : (1.0 - exp(min(-rate * stretch, 20.0))) / rate);
}

// How far along a ray the fog begins. The mirrored camera looks from under the floor, where there is none.
float fogStart(Camera camera, vec3 ray) {
    return MIRRORED == 1 ? (p_floor_height - camera.eye.y) / max(ray.y, 1e-6) : 0.0;
}
