// Two triangles a particle, whose fragments trace the ball.
#include "scene_view/claim.glsl"

#ifdef VERTEX_STAGE
flat out int ownSlot;

void run() {
    // The bits are the x and the y of the six corners.
    ivec2 corner = ivec2(0x16, 0x34) >> gl_VertexID % 6 & 1;
    ownSlot = gl_VertexID / 6;
    vec4 bounds = inSight(ownSlot) ? boundsOf(beadIn(ownSlot), eyeCamera()) : vec4(0.0);
    gl_Position = vec4(2.0 * mix(bounds.xy, bounds.zw, vec2(corner)) / vec2(gridSize()) - 1.0, 0.5, 1.0);
}
#else
flat in int ownSlot;

void run() {
    Camera camera = eyeCamera();
    claim(ivec2(gl_FragCoord.xy), ownSlot, beadIn(ownSlot), camera, depthsOfBox(camera));
}
#endif
