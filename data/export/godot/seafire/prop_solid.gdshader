// A preset's mesh that is matte, stone, metal or a lamp. Artists' faces are wound either way.
shader_type spatial;
render_mode cull_disabled;

#include "prop.gdshaderinc"

uniform vec3 color = vec3(1.0);
uniform float roughness : hint_range(0.0, 1.0) = 0.5;
uniform bool metal = false;
uniform bool lamp = false;

void vertex() {
	place_prop(VERTEX, NORMAL);
}

void fragment() {
	vec3 paint = color * prop_paint(COLOR);
	vec3 face = cross(dFdx(VERTEX), dFdy(VERTEX));
	NORMAL *= dot(face, NORMAL) * dot(face, VIEW) < 0.0 ? -1.0 : 1.0;
	ALBEDO = lamp ? vec3(0.0) : paint;
	EMISSION = lamp ? paint : vec3(0.0);
	METALLIC = float(metal);
	ROUGHNESS = roughness;
}
