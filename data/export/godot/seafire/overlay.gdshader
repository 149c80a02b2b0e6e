// A live effect as a transparent layer over whatever is behind it.
shader_type spatial;
render_mode unshaded, blend_premul_alpha, cull_disabled, depth_draw_never, shadows_disabled;

#include "window.gdshaderinc"

/** An effect that stands on the ground does not fade at its bottom edge. */
uniform bool standing = true;

void fragment() {
	vec2 uv = field_uv(UV);
	vec4 shown = texture(composite, uv);
	float fade = edge_weight(standing ? vec2(uv.x, max(uv.y, 0.5)) : uv);
	ALBEDO = fade * exposure * max(shown.rgb - ambient * (1.0 - shown.a), 0.0);
	ALPHA = fade * shown.a;
}
