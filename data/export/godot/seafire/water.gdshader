// A free surface. Godot mirrors the sky and the lights in it, and the scene shows through it, bent and tinted.
shader_type spatial;
render_mode depth_draw_always;

#include "water.gdshaderinc"

uniform sampler2D water_scene : hint_screen_texture, filter_linear, repeat_disable;
uniform sampler2D water_scene_depth : hint_depth_texture, filter_nearest, repeat_disable;

vec3 water_seen(vec2 uv) {
	return textureLod(water_scene, uv, 0.0).rgb;
}

#include "refraction.gdshaderinc"

uniform float glow = 1.0;
uniform float roughness : hint_range(0.0, 1.0) = 0.06;
/** The width of the gaps in foam, in metres. */
uniform float foam_size = 0.1;

varying vec3 place;

void vertex() {
	// The outer ring of vertices hangs down to the bed, and closes the sides.
	vec2 inside = clamp(VERTEX.xy, -0.5 * water_extent, 0.5 * water_extent);
	vec4 surface = water_lerp(water_height, inside / water_extent + 0.5);
	bool hangs = distance(inside, VERTEX.xy) > 1e-4 * water_extent.x;
	VERTEX = vec3(inside, hangs ? surface.x - surface.y : surface.x);
	place = VERTEX + vec3(0.5 * water_extent, 0.0);
}

void fragment() {
	vec2 uv = place.xy / water_extent;
	vec4 surface = water_lerp(water_height, uv);
	vec4 shading = water_lerp(water_shading, uv);
	mat4 from_view = water_from_world * INV_VIEW_MATRIX;
	mat4 to_view = inverse(from_view);
	mat4 to_uv = mat4(vec4(0.5, 0.0, 0.0, 0.0), vec4(0.0, 0.5, 0.0, 0.0), vec4(0.0, 0.0, 1.0, 0.0), vec4(0.5, 0.5, 0.0, 1.0));
	vec3 ray = normalize(mat3(from_view) * -VIEW);
	vec3 normal = water_normal(shading);

	vec3 below = water_refracted(place, ray, normal, surface.y, water_cloud, to_uv * PROJECTION_MATRIX * to_view);
	vec3 light = glow * water_lerp(water_composite, uv).rgb;
	float foam = water_foam(shading.z, (MODEL_MATRIX[3].xz * vec2(1.0, -1.0)) + place.xy, surface.zw, foam_size);
	EMISSION = mix((below + light) * (1.0 - water_fresnel(-dot(ray, normal), water_index)), 2.0 * light, foam);
	// Only a metal's reflectance can differ from channel to channel.
	ALBEDO = mix(water_fresnel(1.0, water_index), vec3(0.8), foam);
	METALLIC = 1.0 - foam;
	ROUGHNESS = mix(roughness, 0.8, foam);
	NORMAL = normalize(mat3(to_view) * normal);
	ALPHA = water_presence(surface.y);
}
