// For the material of a SeafireProp, which fills `pose`.

uniform sampler2D pose : hint_default_black, filter_nearest;

vec3 pose_column(int column) {
	return texelFetch(pose, ivec2(column, 0), 0).xyz;
}

// Call it from vertex(), on VERTEX and NORMAL.
void place_prop(inout vec3 point, inout vec3 normal) {
	mat3 axes = mat3(pose_column(0), pose_column(1), pose_column(2));
	point = axes * point + pose_column(3);
	normal = axes * normal;
}

// A mesh's own colours are as a screen shows them.
vec3 prop_paint(vec4 vertex_color) {
	return pow(vertex_color.rgb, vec3(2.2));
}
