// The capsule that stands for where a mesh meets the surface, from the table of its sections.
#include "scene/pose.glsl"

struct Waterline {
    vec2 middle; // In the domain.
    vec2 reach;  // From the middle to the centre of one end.
    float radius;
    float draught;
};

vec2 inDomainAxes(vec3 world) {
    return vec2(world.x, -world.z);
}

Waterline waterline() {
    Pose hull = poseAtEnd(poseAt);
    hull.axes *= mat3(hull_x, cross(hull_z, hull_x), hull_z);
    // A hull that rolls far over is taken as upright, and one that capsizes as upside down.
    float upright = hull.axes[1].y < 0.0 ? min(hull.axes[1].y, -0.7) : max(hull.axes[1].y, 0.7);
    float height = (p_level - hull.position.y) / upright;
    float share = (height - hull_span.x) / max(hull_span.y - hull_span.x, 1e-9);
    if (share <= 0.0 || share > 1.0) {
        return Waterline(domain_middle + inDomainAxes(hull.position), vec2(0.0), 0.0, 0.0);
    }
    float line = share * float(waterlinesSize().x) - 0.5;
    int below = int(floor(line));
    vec4 bounds = mix(waterlinesAt(ivec2(below, 0)), waterlinesAt(ivec2(below + 1, 0)), line - float(below));
    vec3 longer = bounds.z >= bounds.w ? hull.axes[0] : hull.axes[2];
    return Waterline(domain_middle + inDomainAxes(poseToWorld(hull, vec3(bounds.x, height, bounds.y))),
                     abs(bounds.z - bounds.w) * inDomainAxes(longer), min(bounds.z, bounds.w),
                     upright > 0.0 ? height - hull_span.x : hull_span.y - height);
}
