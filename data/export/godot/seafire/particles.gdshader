// Draws each of a MultiMesh's squares at a baked particle, facing the camera, with a ball painted on it.
shader_type spatial;
render_mode skip_vertex_transform, cull_disabled;

#include "particles.gdshaderinc"

uniform float radius = 0.01;
uniform float exposure = 1.0;
/** At 0 a particle gives off the light that it was baked with. At 1 that is its albedo, under your own lights. */
uniform float relight : hint_range(0.0, 1.0) = 0.0;

varying flat vec3 baked;
varying vec2 on_ball;

void vertex() {
	vec3 place;
	vec3 shade;
	float size = play_particle(INSTANCE_ID, place, shade) ? radius * length(MODEL_MATRIX[0].xyz) : 0.0;
	baked = shade * exposure;
	on_ball = VERTEX.xy;
	VERTEX = (MODELVIEW_MATRIX * vec4(place, 1.0)).xyz + vec3(VERTEX.xy * size, 0.0);
}

void fragment() {
	float inside = 1.0 - dot(on_ball, on_ball);
	if (inside < 0.0) {
		discard;
	}
	NORMAL = vec3(on_ball, sqrt(inside));
	ALBEDO = relight * min(baked, vec3(1.0));
	SPECULAR = 0.5 * relight;
	ROUGHNESS = 0.3;
	// The colour already holds the scene's light. This only rounds it, as the Scene view does.
	EMISSION = (1.0 - relight) * baked * (0.45 + 0.5 * NORMAL.z + 0.2 * NORMAL.y);
}
