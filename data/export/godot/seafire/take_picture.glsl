#[compute]
#version 450
// Copies a picture and its depth into the fields from which a liquid's kernels read what lies behind it.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0) uniform sampler2D light;
layout(binding = 1) uniform sampler2D depth;
layout(binding = 2, rgba16f) uniform restrict writeonly image2D behind;
layout(binding = 3, r32f) uniform restrict writeonly image2D behind_depth;

layout(push_constant) uniform Constants {
	vec4 depth_map; // See lens.gd.
	float top_first; // Godot's rows run down, and the kernels' up.
	float light_scale;
	vec2 padding;
};

void main() {
	ivec2 size = imageSize(behind);
	ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
	if (any(greaterThanEqual(pixel, size))) {
		return;
	}
	ivec2 source = ivec2(pixel.x, top_first > 0.0 ? size.y - 1 - pixel.y : pixel.y);
	vec2 ratio = depth_map.xz * texelFetch(depth, source, 0).r + depth_map.yw;
	imageStore(behind, pixel, texelFetch(light, source, 0) * vec4(vec3(light_scale), 1.0));
	imageStore(behind_depth, pixel, vec4(ratio.x / ratio.y));
}
