// What a face of glass mirrors: the next pass of prop_glass.gdshader.
shader_type spatial;
render_mode blend_add, cull_disabled, fog_disabled;

#include "prop.gdshaderinc"

uniform float roughness : hint_range(0.0, 1.0) = 0.1;

void vertex() {
	place_prop(VERTEX, NORMAL);
}

void fragment() {
	NORMAL *= dot(NORMAL, VIEW) < 0.0 ? -1.0 : 1.0;
	ALBEDO = vec3(0.0);
	ROUGHNESS = max(roughness, 0.05);
}
