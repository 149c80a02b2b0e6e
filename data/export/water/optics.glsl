// Light in a liquid. Points are metres from the window's lower left corner, with z up.

// Not every GPU filters a texture of 32-bit floats.
vec4 water_lerp(sampler2D field, vec2 uv) {
    ivec2 last = textureSize(field, 0) - 1;
    vec2 texel = clamp(uv * vec2(last + 1) - 0.5, vec2(0.0, 0.0), vec2(last));
    ivec2 low = ivec2(texel);
    ivec2 high = min(low + 1, last);
    vec2 share = texel - vec2(low);
    return mix(mix(texelFetch(field, low, 0), texelFetch(field, ivec2(high.x, low.y), 0), share.x),
               mix(texelFetch(field, ivec2(low.x, high.y), 0), texelFetch(field, high, 0), share.x), share.y);
}

vec3 water_normal(vec4 shading) {
    return vec3(shading.xy, sqrt(max(1.0 - dot(shading.xy, shading.xy), 0.0)));
}

// A film of a fraction of a millimetre only wets the bed.
float water_presence(float depth) {
    return smoothstep(0.0002, 0.0006, depth);
}

// The share of each channel that the surface mirrors.
vec3 water_fresnel(float cosine, vec3 index) {
    float above = clamp(cosine, 0.001, 1.0);
    vec3 below = sqrt(1.0 - (1.0 - above * above) / (index * index));
    vec3 across = (above - index * below) / (above + index * below);
    vec3 along = (index * above - below) / (index * above + below);
    return 0.5 * (across * across + along * along);
}

// How far a ray drifts for each metre that it sinks, once the surface has bent it.
vec2 water_drift(vec3 ray, vec3 normal, float index) {
    vec3 bent = refract(ray, normal, 1.0 / index);
    return bent.xy / max(-bent.z, 0.2);
}

float water_path(float sunken, vec2 drift) {
    return sunken * sqrt(1.0 + dot(drift, drift));
}

// How far a point lies under the surface.
float water_over(sampler2D height, vec3 place, vec2 extent) {
    vec4 surface = water_lerp(height, place.xy / extent);
    vec2 aside = abs(place.xy / extent - 0.5);
    return step(max(aside.x, aside.y), 0.501) * max(surface.x - place.z, 0.0) * water_presence(surface.y);
}

// What multiplies the sunlight on a point that lies "sunken" under the surface. "beyond" is what the sun gives from
// outside the window: 0 where walls stand there.
vec3 water_focus(sampler2D caustics, vec3 place, float sunken, vec2 extent, vec3 to_sun, vec3 index, float beyond) {
    vec2 entry = place.xy - sunken * water_drift(-to_sun, vec3(0.0, 0.0, 1.0), index.g);
    vec2 inside = 0.5 * extent - abs(entry - 0.5 * extent);
    float lit = smoothstep(0.0, 0.02 * sunken + 1e-6, min(inside.x, inside.y));
    vec3 focused = mix(vec3(beyond, beyond, beyond), water_lerp(caustics, entry / extent).rgb, lit);
    return mix(vec3(1.0, 1.0, 1.0), focused, water_presence(sunken));
}

// The share of daylight that the liquid lets down to the same point. Of what the point scatters, only a cone gets out
// again, and so a wet thing is darker.
vec3 water_daylight(float sunken, vec3 to_sun, vec3 index, vec3 extinction) {
    float path = water_path(sunken, water_drift(-to_sun, vec3(0.0, 0.0, 1.0), index.g));
    return exp(-extinction * path) / mix(vec3(1.0, 1.0, 1.0), index * index, water_presence(sunken));
}

// The share of the sun's light that reaches the same point from all sides, by way of the bed and the surface's underside.
vec3 water_bounce(sampler2D height, vec3 place, float sunken, vec2 extent, vec3 to_sun, vec3 extinction) {
    float depth = water_lerp(height, place.xy / extent).y;
    return 0.45 * max(to_sun.z, 0.0) * water_presence(sunken) * exp(-3.0 * extinction * depth);
}

float water_hash(vec2 cell) {
    vec2 mixed = fract(cell * vec2(0.3183, 0.3679) + 0.17) * 43.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}

float water_noise(vec2 place) {
    vec2 cell = floor(place);
    vec2 share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(water_hash(cell), water_hash(cell + vec2(1.0, 0.0)), share.x),
               mix(water_hash(cell + vec2(0.0, 1.0)), water_hash(cell + 1.0), share.x), share.y);
}

// The share that foam covers: threads at first, which thicken into a sheet. The flow drags them along.
float water_foam(float amount, vec2 place, vec2 velocity, float size) {
    vec2 dragged = (place - 0.1 * velocity) / size;
    float coarse = water_noise(dragged);
    float fine = water_noise(2.7 * dragged.yx + 2.0 * coarse);
    float gap = abs(coarse - 0.5) + abs(fine - 0.5);
    return smoothstep(-0.2, 0.2, 0.75 * amount - gap) * min(8.0 * amount, 1.0);
}

// The height of the bed, taken a little low so that a thin film is never hidden in it.
float water_bed(sampler2D height, vec2 place, vec2 extent) {
    vec4 surface = water_lerp(height, place / extent);
    return surface.x - surface.y - 0.0003 * extent.x;
}

vec3 water_bed_normal(sampler2D height, vec2 place, vec2 extent) {
    vec3 cell = vec3(extent / vec2(textureSize(height, 0)), 0.0);
    vec2 fall = vec2(water_bed(height, place - cell.xz, extent) - water_bed(height, place + cell.xz, extent),
                     water_bed(height, place - cell.zy, extent) - water_bed(height, place + cell.zy, extent));
    return normalize(vec3(fall / (2.0 * cell.xy), 1.0));
}

// A plain sky, for an engine that offers none to mirror. The sun's disc is widened so that its glints do not flicker.
vec3 water_sky(vec3 ray, vec3 zenith, vec3 horizon, vec3 to_sun, vec3 sun) {
    vec3 aside = ray - to_sun;
    return mix(horizon, zenith, sqrt(abs(ray.z))) + sun * 400.0 * exp(-2500.0 * dot(aside, aside));
}

// A point's place on a floor or a wall.
vec2 water_along(vec3 place, vec3 normal) {
    return abs(normal.z) > 0.5 ? place.xy : vec2(abs(normal.x) > abs(normal.y) ? place.y : place.x, place.z);
}

// What multiplies the colour of a sample's bed: tiles of "size" with their grout, or at 0 a grain. "blur" is a
// pixel's width in metres.
float water_pattern(vec2 place, float size, float blur) {
    if (size <= 0.0) {
        return 0.8 + 0.25 * water_noise(3.0 * place) + 0.15 * mix(water_noise(60.0 * place), 0.5, min(60.0 * blur, 1.0));
    }
    vec2 tile = floor(place / size);
    vec2 to_edge = size * (0.5 - abs(place / size - tile - 0.5));
    vec2 grout = (1.0 - smoothstep(0.0, 0.04 * size + blur, to_edge)) * 0.04 * size / (0.04 * size + blur);
    return (0.9 + 0.14 * water_hash(tile)) * (1.0 - 0.6 * max(grout.x, grout.y));
}
