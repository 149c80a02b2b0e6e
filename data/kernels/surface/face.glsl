// The smoothed surface at a pixel. It follows surface/passage.glsl and scene_view/eye.glsl.

// The change in depth from one pixel to the next, on the side that stays on the surface.
float depthChange(ivec2 pixel, ivec2 heading, float own) {
    float ahead = frontAt(pixel + heading) - own;
    float behind = own - frontAt(pixel - heading);
    float gentler = abs(ahead) < abs(behind) ? ahead : behind;
    return abs(ahead - behind) < 0.5 * cell_size ? 0.5 * (ahead + behind) : clamp(gentler, -cell_size, cell_size);
}

vec3 normalAt(ivec2 pixel, Camera camera) {
    float own = frontAt(pixel);
    vec3 ray = rayThrough(camera, vec2(pixel) + 0.5);
    float span = 2.0 * own / float(gridSize().y);
    vec3 normal = cross(span * camera.right + depthChange(pixel, oneRight, own) * ray,
                        span * camera.up + depthChange(pixel, oneUp, own) * ray);
    normal = normalize(normal) * -sign(dot(normal, ray));
    normal = boxAxes() * flattened(normal * boxAxes(), toBox(camera.eye + own * ray));
    // A face that looks away is hidden in truth, so it is turned to graze.
    ray = normalize(ray);
    return normalize(normal - ray * max(dot(ray, normal) + 0.05, 0.0));
}
