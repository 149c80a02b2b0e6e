// A leaf node's thumbnail. Which show() applies follows from the type of its output.
#include "lib/color.glsl"
#include "lib/site.glsl"
#if HAS_FLOW
#include "glow/site.glsl"
#endif

const vec3 ground = vec3(0.006, 0.008, 0.012);

// A disturbance, a mask, or a value.
vec3 show(float value) {
    if (IS_DISTURBANCE == 1) {
        const float brisk = 0.03;
        return mix(ground, value > 0.0 ? vec3(0.9, 0.4, 0.2) : vec3(0.1, 0.35, 0.9), abs(value) / (abs(value) + brisk));
    }
    float pixel = d_extent.y / float(gridSize().y);
    return mix(ground, vec3(0.55), IS_MASK == 1 ? insideOf(value, 1.5 * pixel) : abs(value) / (abs(value) + 1.0));
}

// A force has the hue of its direction.
vec3 show(vec2 force) {
    vec3 hue = 0.5 + 0.5 * cos(atan(force.y + 1e-12, force.x + 1e-12) + vec3(0.0, 2.1, 4.2));
    return mix(ground, hue * hue, length(force) / (length(force) + 1.0));
}

// A colour, or a direction in space as seen from above: pale where it points up, and violet where it points down.
vec3 show(vec3 value) {
    if (IS_DIRECTION == 1) {
        vec3 vertical = value.y > 0.0 ? vec3(0.9) : vec3(0.12, 0.03, 0.4);
        return mix(show(vec2(value.x, -value.z)), vertical, abs(value.y) / (length(value) + 1.0));
    }
    return toneCurve(value, 0.0);
}

vec3 show(Emitter emitter) {
    return ground + toneCurve(0.4 * emitter.stimulus + vec3(1.0, 0.2, 0.03) * abs(emitter.heat) / 8000.0, 0.0);
}

#if IS_TERRAIN
// A map: blue below zero and sand above, in relief lit from the upper left.
vec3 showAt(Site at) {
    float height = in_source(at);
    at.position += siteCell * vec2(-0.7, 0.7);
    float slope = (height - in_source(at)) / siteSpacing();
    float tall = 0.03 * max(d_extent.x, d_extent.y);
    vec3 far = height < 0.0 ? vec3(0.01, 0.05, 0.2) : vec3(0.7, 0.55, 0.3);
    vec3 near = height < 0.0 ? vec3(0.08, 0.3, 0.42) : vec3(0.12, 0.11, 0.07);
    return mix(near, far, abs(height) / (abs(height) + tall)) * (1.0 + 0.8 * slope / (abs(slope) + 0.2));
}
#else
vec3 showAt(Site at) {
    return show(in_source(at));
}
#endif

void update(ivec2 pixel) {
#if HAS_FLOW
    Site at = siteOver(pixel);
#else
    Site at = siteAt(inWorld(uvOf(pixel) * d_extent));
#endif
    siteCell = d_extent / vec2(gridSize());
#if HAS_POND
    vec2 offset = (vec2(pixel) + 0.5 - 0.5 * vec2(gridSize())) * siteSpacing();
    parcel = Parcel(pond_middle + vec3(offset.x, 0.0, -offset.y), vec3(0.0), pond_middle, pond_size.x, pond_size.y);
#endif
    inThumbnail = true;
    // The light is the Look's own, so a slope stands in for it.
    at.light = uvOf(pixel).x;
    pictureOut = vec4(encodeSrgb(showAt(at)), 1.0);
}
