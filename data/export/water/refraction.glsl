// Looks through the surface into a picture of the scene without it, which water_seen() reads. "to_screen" leads from
// the window's metres to that picture's coordinates and depth.

vec2 water_on_screen(vec3 place, mat4 to_screen) {
    vec4 projected = to_screen * vec4(place, 1.0);
    return projected.xy / projected.w;
}

vec3 water_behind(vec2 uv, mat4 from_screen) {
    vec4 place = from_screen * vec4(uv, textureLod(water_scene_depth, uv, 0.0).r, 1.0);
    return place.xyz / place.w;
}

// The light that comes up to a point of the surface. "cloud" is what an endless depth would send.
vec3 water_refracted(vec3 place, vec3 ray, vec3 normal, float depth, vec3 cloud, mat4 to_screen) {
    mat4 from_screen = inverse(to_screen);
    vec2 straight = water_on_screen(place, to_screen);
    float sunken = clamp(place.z - water_behind(straight, from_screen).z, 0.0, depth);
    vec3 behind = place + ray * sunken / max(-ray.z, 0.05);
    // Flat liquid would show parts of the bed that the picture lacks, so only what a ray bends beyond that is followed.
    vec2 level = water_drift(ray, vec3(0.0, 0.0, 1.0), water_index.g);
    vec3 light = vec3(0.0);
    for (int channel = 0; channel < 3; ++channel) {
        vec3 only = vec3(equal(ivec3(channel), ivec3(0, 1, 2)));
        vec2 drift = water_drift(ray, normal, dot(water_index, only));
        vec2 uv = clamp(water_on_screen(behind + vec3(sunken * (drift - level), 0.0), to_screen), 0.001, 0.999);
        float found = place.z - water_behind(uv, from_screen).z;
        // What stands in front of the liquid, or floats on it, is not where so long a ray ends.
        bool meant = found > 0.25 * sunken;
        vec3 seen = water_seen(meant ? uv : straight);
        float path = water_path(meant ? min(found, depth) : sunken, drift);
        light += only * mix(cloud, seen, exp(-water_extinction * path));
    }
    return light;
}
