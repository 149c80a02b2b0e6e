// What both of a live effect's materials know. SeafireSimulation sets the textures and the extent.
uniform sampler2D composite : filter_linear, repeat_disable, hint_default_transparent;
/** The window's size in metres. */
uniform vec2 extent = vec2(4.0);
/** The colour of the effect where there is no dye, in linear light. */
uniform vec3 ambient = vec3(0.0);
uniform float exposure = 1.0;
/** The width in metres over which the effect fades towards the window's edges. */
uniform float edge_fade = 0.3;

// A field's first row is at the bottom, and a mesh's V grows downwards.
vec2 field_uv(vec2 uv) {
	return vec2(uv.x, 1.0 - uv.y);
}

float edge_weight(vec2 uv) {
	vec2 inside = smoothstep(0.0, edge_fade + 1e-6, (0.5 - abs(uv - 0.5)) * extent);
	return inside.x * inside.y;
}
