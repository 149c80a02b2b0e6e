// A preset's Sky. The SeafireLiquid whose sky_material this is fills `panorama`.
shader_type sky;

uniform sampler2D panorama : hint_default_black, filter_linear, repeat_disable;

void sky() {
	vec2 angles = vec2(atan(EYEDIR.x, -EYEDIR.z), asin(clamp(EYEDIR.y, -1.0, 1.0)));
	COLOR = textureLod(panorama, 0.5 + angles / vec2(TAU, PI), 0.0).rgb;
}
