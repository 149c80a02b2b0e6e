// Hands a mesh's corners on to its fragments. The includer defines clipped().
#ifdef VERTEX_STAGE
#include "scene_view/corner.glsl"

out vec3 hitPosition;
out vec3 hitNormal;
out vec3 hitColor;

void run() {
    Corner corner = currentCorner();
    hitPosition = corner.position;
    hitNormal = corner.normal;
    hitColor = corner.color;
    gl_Position = clipped(corner.position);
}
#else
in vec3 hitPosition;
in vec3 hitNormal;
in vec3 hitColor;

// Artists' faces are wound either way, so each is shown from both sides.
vec3 normalToward(vec3 viewer) {
    vec3 face = cross(dFdx(hitPosition), dFdy(hitPosition));
    return normalize(hitNormal) * (dot(face, hitNormal) * dot(face, viewer) < 0.0 ? -1.0 : 1.0);
}
#endif
