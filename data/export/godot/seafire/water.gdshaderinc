// What a material knows of a live liquid. SeafireSimulation sets it all, in its own material and in its receivers.
#include "optics.gdshaderinc"

uniform sampler2D water_composite : hint_default_black;
uniform sampler2D water_height : hint_default_black;
uniform sampler2D water_shading : hint_default_transparent;
uniform sampler2D water_caustics : hint_default_white;
uniform mat4 water_from_world;
uniform vec2 water_extent = vec2(1.0);
uniform vec3 water_index = vec3(1.333);
uniform vec3 water_extinction;
uniform vec3 water_cloud;
uniform vec3 water_to_sun = vec3(0.0, 0.0, 1.0);
