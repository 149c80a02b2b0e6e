// What a face of glass lets through. It reads no screen texture, in which a liquid is missing.
shader_type spatial;
render_mode blend_mul, unshaded, cull_disabled, fog_disabled;

#include "prop.gdshaderinc"

uniform vec3 color = vec3(1.0);

void vertex() {
	place_prop(VERTEX, NORMAL);
}

void fragment() {
	float mirrored = 0.04 + 0.96 * pow(1.0 - min(abs(dot(NORMAL, VIEW)), 1.0), 5.0);
	// A pane has two faces, and so each takes half of its colour.
	ALBEDO = sqrt(color * prop_paint(COLOR)) * (1.0 - mirrored);
}
