#version 440

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D frame;

void main() {
    // A picture's alpha is coverage for export. On screen it is already composed over its background.
    color = vec4(textureLod(frame, uv, 0.0).rgb, 1.0);
}
