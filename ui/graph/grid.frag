#version 440

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Properties {
    mat4 qt_Matrix;
    float qt_Opacity;
    float zoom;
    vec2 origin;
    vec2 extent;
    vec4 paper;
    vec4 ink;
};

const float pitch = 20.0;

float dots(vec2 pixel, float spacing) {
    vec2 offset = (fract(pixel / spacing + 0.5) - 0.5) * spacing;
    // The edge is one of the device's pixels wide, at any scaling.
    return clamp((0.9 - length(offset)) / fwidth(pixel.x) + 0.5, 0.0, 1.0);
}

// Every other dot fades out on the way to the next halving, so the grid keeps its density at any zoom.
void main() {
    vec2 pixel = qt_TexCoord0 * extent - origin;
    float level = fract(log2(zoom));
    float spacing = pitch * exp2(level);
    float coverage = max(dots(pixel, spacing), level * level * dots(pixel, spacing * 0.5));
    color = mix(paper, ink, coverage * 0.8) * qt_Opacity;
}
