#version 440

layout(location = 0) out vec2 uv;

// One triangle that covers the target. It also turns the picture over: the simulation's row 0 is at the
// bottom, and the scene graph's at the top.
void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    uv = vec2(corner.x, 1.0 - corner.y);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
