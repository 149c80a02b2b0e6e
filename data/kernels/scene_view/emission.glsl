// The light that a particle gives off: its own flash, and whatever is wired to the view's colours.
// It follows particles/box.glsl.
#include "lib/noise.glsl"

vec3 emissionOf(int slot) {
    vec3 point = placeOf[slot].xyz;
    vec3 velocity = velocityOf[slot].xyz;
    vec3 place = toBox(point);
    parcel = Parcel(point, velocity, tank_middle, tank_reach, tank_depth);
    Site site = siteAt(vec2(place.x, float(CELLS_Z) - place.z) * cell_size);
    site.velocity = (velocity * boxAxes()).xz * vec2(1.0, -1.0);
    vec3 light = max(in_colors(site), 0.0);
#if HAS_FLASHES
    light += flashOf[int(placeOf[slot].w) - 1].rgb;
#endif
    return min(light, 1000.0);
}
