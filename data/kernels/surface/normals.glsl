// The normal of the smoothed depth, in the world's axes.
#include "scene_view/eye.glsl"

// The change in depth from one pixel to the next, on the side that stays on the surface.
float depthChange(ivec2 pixel, ivec2 heading, float own) {
    float ahead = frontAt(pixel + heading) - own;
    float behind = own - frontAt(pixel - heading);
    float gentler = abs(ahead) < abs(behind) ? ahead : behind;
    return abs(ahead - behind) < 0.5 * cell_size ? 0.5 * (ahead + behind) : clamp(gentler, -cell_size, cell_size);
}

void update(ivec2 pixel) {
    float own = frontAt(pixel);
    normalOut = vec4(0.0);
    if (own < huge) {
        Camera camera = eyeCamera();
        vec3 ray = rayThrough(camera, vec2(pixel) + 0.5);
        float span = 2.0 * own / float(gridSize().y);
        vec3 normal = cross(span * camera.right + depthChange(pixel, oneRight, own) * ray,
                            span * camera.up + depthChange(pixel, oneUp, own) * ray);
        normalOut.xyz = normalize(normal) * -sign(dot(normal, ray));
    }
}
