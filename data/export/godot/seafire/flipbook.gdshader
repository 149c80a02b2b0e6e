// Plays a Seafire flipbook, sliding each frame along its motion vectors towards the next.
shader_type spatial;
render_mode unshaded, blend_premul_alpha, cull_disabled, depth_draw_never, shadows_disabled;

uniform sampler2D color_atlas : source_color, filter_linear_mipmap, repeat_disable;
uniform sampler2D motion_atlas : filter_linear, repeat_disable;
uniform float intensity = 1.0;
/** Frames a second. At 0, animate the first frame instead. */
uniform float rate = 30.0;
uniform float first_frame = 0.0;
/** On GPUParticles3D: plays once over each particle's life, and takes its colour. */
uniform bool over_particle_life = false;

group_uniforms atlas;
uniform float frames = 1.0;
uniform vec2 grid = vec2(1.0);
/** The share of a cell that lies inside its gutters. */
uniform vec2 content = vec2(1.0);
uniform vec2 motion_scale = vec2(0.0);
uniform bool loop = true;
uniform bool premultiplied = true;

varying flat float played;

void vertex() {
	float frame = first_frame + (over_particle_life ? INSTANCE_CUSTOM.y * frames : TIME * rate);
	played = loop ? mod(frame, frames) : clamp(frame, 0.0, frames - 1.0);
}

vec2 in_atlas(vec2 uv, float frame) {
	float row = floor((frame + 0.5) / grid.x);
	return (vec2(frame - row * grid.x, row) + clamp(0.5 + (uv - 0.5) * content, 0.0, 1.0)) / grid;
}

vec4 slid_frame(vec2 uv, float frame, float frames_back) {
	vec2 motion = (255.0 * texture(motion_atlas, in_atlas(uv, frame)).xy - 128.0) / 127.0 * motion_scale;
	vec4 color = texture(color_atlas, in_atlas(uv + motion * frames_back, frame));
	return vec4(color.rgb * intensity * (premultiplied ? 1.0 : color.a), color.a);
}

void fragment() {
	float current = min(floor(played), frames - 1.0);
	float t = played - current;
	vec4 layer = mix(slid_frame(UV, current, -t), slid_frame(UV, current + 1.0 < frames ? current + 1.0 : 0.0, 1.0 - t), t);
	layer *= over_particle_life ? vec4(COLOR.rgb, 1.0) * COLOR.a : vec4(1.0);
	ALBEDO = layer.rgb;
	ALPHA = layer.a;
}
