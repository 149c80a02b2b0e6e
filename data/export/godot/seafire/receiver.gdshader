// A solid in a live liquid, with its caustics. Add the material to the effect's receivers.
shader_type spatial;

#include "water.gdshaderinc"

/** In linear light. */
uniform vec3 color = vec3(0.5);
uniform sampler2D albedo : source_color, hint_default_white;
/** In metres. At 0 there is a grain instead. */
uniform float tile_size = 0.0;
/** Whether walls stand around the liquid, and shade it. */
uniform bool basin = false;
/** Lays a finely divided plane on the solver's own bed. What reaches past the window hangs down. */
uniform bool is_bed = false;

varying vec3 place;
varying vec3 face;
varying vec3 focus;
varying vec3 bounce;

void vertex() {
	mat4 to_water = water_from_world * MODEL_MATRIX;
	place = (to_water * vec4(VERTEX, 1.0)).xyz;
	face = normalize(mat3(to_water) * NORMAL);
	if (is_bed) {
		vec2 inside = clamp(place.xy, vec2(0.0), water_extent);
		bool hangs = distance(inside, place.xy) > 1e-4 * water_extent.x;
		face = hangs ? normalize(vec3(place.xy - inside, 0.0)) : water_bed_normal(water_height, inside, water_extent);
		place = vec3(inside, water_bed(water_height, inside, water_extent) - (hangs ? 0.04 * water_extent.x : 0.0));
		VERTEX = (inverse(to_water) * vec4(place, 1.0)).xyz;
		NORMAL = normalize(inverse(mat3(to_water)) * face);
	}
}

void fragment() {
	vec2 uv = place.xy / water_extent;
	float sunken = water_over(water_height, place, water_extent);
	float wet = is_bed ? water_lerp(water_shading, uv).w : 0.0;
	float bare = is_bed ? 1.0 - water_presence(water_lerp(water_height, uv).y) : 0.0;
	vec2 along = water_along(place, face);
	float pattern = water_pattern(along, tile_size, length(fwidth(along)));

	focus = water_focus(water_caustics, place, sunken, water_extent, water_to_sun, water_index, basin ? 0.0 : 1.0);
	bounce = water_bounce(water_height, place, sunken, water_extent, water_to_sun, water_extinction);
	ALBEDO = color * texture(albedo, UV).rgb * pattern * (1.0 - 0.35 * wet);
	ALBEDO *= water_daylight(sunken, water_to_sun, water_index, water_extinction);
	ROUGHNESS = mix(0.9, 0.25, wet * bare);
	SPECULAR = 0.5 * (1.0 - water_presence(sunken));
	EMISSION = bare * water_lerp(water_composite, uv).rgb;
}

void light() {
	float lit = max(dot(NORMAL, LIGHT), 0.0) * ATTENUATION;
	DIFFUSE_LIGHT += (LIGHT_IS_DIRECTIONAL ? lit * focus + bounce : vec3(lit)) * LIGHT_COLOR / PI;
}
