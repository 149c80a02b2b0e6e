// Reads Seafire's particle textures, moving each particle in a straight line from one frame to the next.

uniform float frame = 0.0;

group_uniforms textures;
uniform sampler2D position_high : filter_nearest, repeat_disable;
uniform sampler2D position_low : filter_nearest, repeat_disable;
uniform sampler2D color : filter_nearest, repeat_disable;
uniform int frames = 1;
uniform ivec2 block_size = ivec2(1, 1);
uniform vec3 bounds_min;
uniform vec3 bounds_max;
group_uniforms;

// Returns 0 if there is none, 1 if it goes on into the next frame, and a half if it does not.
float particle_at(int index, int at_frame, out vec3 place, out vec3 shade) {
	ivec2 texel = ivec2(index % block_size.x, at_frame * block_size.y + index / block_size.x);
	vec4 high = texelFetch(position_high, texel, 0);
	place = mix(bounds_min, bounds_max, (256.0 * high.xyz + texelFetch(position_low, texel, 0).xyz) / 257.0);
	vec4 stored = texelFetch(color, texel, 0);
	shade = mix(stored.rgb / 12.92, pow((stored.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored.rgb));
	shade *= exp2(8.0 - 8.0 * stored.a);
	return high.a;
}

// False while the particle does not exist. Its shade is linear light.
bool play_particle(int index, out vec3 place, out vec3 shade) {
	int current = clamp(int(frame), 0, frames - 1);
	vec3 next_place;
	vec3 next_shade;
	float state = particle_at(index, current, place, shade);
	float next_state = particle_at(index, (current + 1) % frames, next_place, next_shade);
	float t = frame - float(current);
	// Across a birth or a death, the nearer frame shows as it is.
	t = state > 0.75 ? t : step(0.5, t);
	place = mix(place, next_place, t);
	shade = mix(shade, next_shade, t);
	return mix(state, next_state, t) > 0.25;
}
