#include "landscape/screen.glsl"
#include "landscape/camera.glsl"
#include "water_view/scene.glsl"
#include "lib/color.glsl"

void update(ivec2 pixel) {
    // Roberts's sequence spreads any number of points evenly over a square.
    const vec2 evenStride = vec2(0.7548777, 0.5698403);
    // A glint far brighter than white would fill the pixel, whatever share of it it covers.
    const float brightest = 200.0;
    Camera camera = orbitCamera();
    float pixelAngle = 2.0 * length(camera.up) / float(gridSize().y) / pow(p_samples, 0.25);
    vec3 sum = vec3(0.0);
    for (float index = 0.0; index < p_samples; ++index) {
        vec2 screen = screenOf(pixel) + (fract(0.5 + index * evenStride) - 0.5) * 2.0 / float(gridSize().y);
        vec3 ray = normalize(camera.forward + screen.x * camera.right + screen.y * camera.up);
        float jitter = (index + 0.5) / p_samples;
        sum += min(lightAlong(camera.eye, ray, pixelAngle, jitter), brightest);
    }
    radianceOut = vec4(fitHalf(sum / p_samples), 1.0);
}
