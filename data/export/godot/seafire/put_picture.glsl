#[vertex]
#version 450

void main() {
	gl_Position = vec4(4.0 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - 1.0, 0.0, 1.0);
}

#[fragment]
#version 450
// Writes the pixels that a liquid's kernels changed into Godot's picture and depth. The rest keep their samples.

layout(binding = 0) uniform sampler2D behind;
layout(binding = 1) uniform sampler2D behind_depth;
layout(binding = 2) uniform sampler2D light;
layout(binding = 3) uniform sampler2D depth;

layout(push_constant) uniform Constants {
	vec4 depth_map; // See lens.gd.
	float top_first;
	float light_scale;
	vec2 padding;
};

layout(location = 0) out vec4 color;

void main() {
	ivec2 pixel = ivec2(gl_FragCoord.x, float(textureSize(light, 0).y) - gl_FragCoord.y);
	color = texelFetch(light, pixel, 0);
	float metres = texelFetch(depth, pixel, 0).r;
	if (color.rgb == texelFetch(behind, pixel, 0).rgb && metres >= texelFetch(behind_depth, pixel, 0).r) {
		discard;
	}
	color.rgb /= light_scale;
	vec2 ratio = depth_map.xz * metres + depth_map.yw;
	gl_FragDepth = clamp(ratio.x / ratio.y, 0.0, 1.0);
}
