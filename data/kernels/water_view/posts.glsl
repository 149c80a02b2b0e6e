#if HAS_POSTS

#include "lib/site.glsl"

float distanceToPosts(vec3 point) {
    return max(in_obstacles(siteAt(inWorld(groundUv(point) * d_extent))), beyondRim(point));
}

// Strides along the ground by the distance to the obstacles' outline, while the ray is below their tops.
Hit hitPosts(vec3 origin, vec3 ray, float reach) {
    float top = rest_level + p_post_height;
    float toTop = (top - origin.y) / (abs(ray.y) > 1e-6 ? ray.y : 1e-6);
    float start = origin.y > top ? (toTop > 0.0 ? toTop : huge) : 0.0;
    float end = min(reach, origin.y <= top && toTop > 0.0 ? toTop : huge);
    float close = 2e-4 * d_extent.x;
    float distance = start;
    for (int stride = 0; stride < 40 && distance < end; ++stride) {
        vec3 point = origin + distance * ray;
        float gap = distanceToPosts(point);
        if (gap < close) {
            vec2 outward = vec2(distanceToPosts(point + vec3(close, 0.0, 0.0)), distanceToPosts(point + vec3(0.0, 0.0, close))) - gap;
            bool onTop = stride == 0 && start > 0.0;
            return Hit(distance, onTop ? vec3(0.0, 1.0, 0.0) : normalize(vec3(outward.x, 1e-9, outward.y)), postPart);
        }
        distance += gap / max(length(ray.xz), 1e-3);
    }
    return miss;
}

#else

Hit hitPosts(vec3 origin, vec3 ray, float reach) {
    return miss;
}

#endif
