// The floor of a preset's Scene view, which may be tiled.
shader_type spatial;

uniform vec3 color = vec3(0.12);
uniform float specular : hint_range(0.0, 1.0) = 0.5;
uniform float roughness : hint_range(0.0, 1.0) = 0.2;
// In metres, or 0 for none.
uniform float tile_size = 0.0;
// Unless this is 0, it fades into the haze over so many metres from its middle.
uniform float radius = 0.0;
uniform vec2 middle = vec2(0.0);
uniform vec3 haze = vec3(0.0);

varying vec2 ground;

void vertex() {
	ground = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	const float joint = 0.02;
	vec2 offset = (ground - middle) / max(radius, 1e-9);
	float left = radius > 0.0 ? exp(-3.0 * dot(offset, offset)) : 1.0;
	ALBEDO = color * left;
	SPECULAR = specular * left;
	EMISSION = haze * (1.0 - left);
	ROUGHNESS = max(roughness, 0.25);
	if (tile_size > 0.0) {
		vec2 place = ground / tile_size + 0.5;
		vec2 blur = fwidth(place);
		// A joint is never drawn narrower than a pixel, and fades as it is spread.
		vec2 width = max(blur, joint);
		vec2 cover = (1.0 - smoothstep(width - blur, width + blur, 0.5 - abs(fract(place) - 0.5))) * joint / width;
		ALBEDO *= 1.0 - 0.7 * max(cover.x, cover.y);
	}
}
