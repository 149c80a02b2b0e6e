// The surface's depth, normal or thickness as a buffer. Each is zero where there is no liquid in sight.
#include "scene_view/eye.glsl"
#include "surface/passage.glsl"

bool touchesScene(vec3 point) {
    return false;
}

void update(ivec2 pixel) {
    valueOut = vec4(0.0);
    if (frontAt(pixel) < behindDepthAt(pixel)) {
        Camera camera = eyeCamera();
        vec3 ray = rayThrough(camera, vec2(pixel) + 0.5);
        vec3 point = camera.eye + frontAt(pixel) * ray;
        vec3 normal = entered(normalize(normalAt(pixel).xyz), point, normalize(ray));
        vec3 inward = refract(normalize(ray), normal, 1.0 / liquid_index.g);
        float thickness = passThrough(point, inward, normal).gathered.thickness;
        valueOut = SHOWN == 0 ? widen(frontAt(pixel)) : SHOWN == 1 ? widen(normal) : widen(thickness);
    }
}
