// Adds up the faces of glass in front of each pixel: what they take, what they mirror, and how they bend the view.
#include "scene_view/eye.glsl"
#include "scene_view/pane.glsl"
#include "scene_view/surfaces.glsl"

vec4 clipped(vec3 point) {
    return clipOf(eyeCamera(), point);
}

#include "scene_view/passed.glsl"

#ifndef VERTEX_STAGE
void run() {
    Camera camera = eyeCamera();
    vec3 toEye = normalize(camera.eye - hitPosition);
    vec3 normal = normalToward(toEye);
    float depth = dot(hitPosition - camera.eye, camera.forward);
    float gap = depthAt(ivec2(gl_FragCoord.xy)) - depth;
    if (gap < 0.0 || underMirror(hitPosition)) {
        discard;
    }
    float cosine = dot(normal, toEye);
    vec3 mirrored = reflect(-toEye, normal);
    vec3 sun = vec3(sunAt(seenFromSun(hitPosition + 3.0 * shadowTexel() * sunDirection())));
    vec3 light = mirroredByGlass(cosine) * (skyBlurred(mirrored, finish_roughness) + 2.0 * spillOnto(hitPosition, mirrored)) +
                 sun * sunMirrored(vec3(0.04), normal, toEye, max(finish_roughness, 0.1));
    // Frosted glass glows with the light that passes through it.
    float forward = pow(saturate(dot(-toEye, sunDirection())), 4.0);
    light += 0.5 * finish_roughness * hitColor * (sun * sunLight() * (0.15 + forward) + skyLight() + spillReaching(hitPosition));

    vec2 bend = -vec2(dot(normal, normalize(camera.right)), dot(normal, normalize(camera.up))) * 0.01 * min(gap / depth, 1.0);
    takenOut = vec4(opticalDepthOfGlass(hitColor, cosine) + 0.5 * finish_roughness, bend.x);
    gleamOut = vec4(min(light, 30.0), bend.y);
    panesOut = vec4(depth, 1.0, 0.0, 0.0);
}
#endif
