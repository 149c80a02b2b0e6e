// A live effect as lit ground: light under its surface, or its own colour, with relief.
shader_type spatial;

#include "window.gdshaderinc"

uniform sampler2D height : filter_linear, repeat_disable, hint_default_black;
/** In linear light. */
uniform vec3 ground = vec3(0.05);
/** From light under the surface, at 0, to the surface's own colour, at 1. */
uniform float paint : hint_range(0.0, 1.0) = 0.0;
uniform float roughness : hint_range(0.0, 1.0) = 0.5;

void fragment() {
	vec2 uv = field_uv(UV);
	vec3 shown = mix(ambient, texture(composite, uv).rgb, edge_weight(uv));
	ALBEDO = mix(ground, shown, paint);
	EMISSION = exposure * shown * (1.0 - paint);
	ROUGHNESS = roughness;

	vec3 texel = vec3(1.0 / vec2(textureSize(height, 0)), 0.0);
	vec2 rise = vec2(texture(height, uv + texel.xz).x - texture(height, uv - texel.xz).x,
			texture(height, uv + texel.zy).x - texture(height, uv - texel.zy).x);
	vec2 slope = edge_weight(uv) * rise / (2.0 * texel.xy * extent);
	NORMAL = normalize((VIEW_MATRIX * MODEL_MATRIX * vec4(-slope, 1.0, 0.0)).xyz);
}
