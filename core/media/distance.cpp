#include "core/media/distance.h"

#include "core/media/measure.h"
#include "core/tracking/spline.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numbers>

namespace seafire {
namespace {

constexpr float far = 1e6F;

struct Bounds {
    glm::dvec2 low{far};
    glm::dvec2 high{-far};

    void include(glm::dvec2 point, double radius) {
        low = glm::min(low, point - radius);
        high = glm::max(high, point + radius);
    }
};

/// Square texels over `bounds` and a margin, all of them far from anything.
DistanceMap mapOver(const Bounds& bounds, int texelsAlong, int channels) {
    constexpr int margin = 8;
    const glm::dvec2 span = bounds.high - bounds.low;
    const double texel = std::max({span.x, span.y, 1e-3}) / texelsAlong;
    const glm::ivec2 size = glm::ivec2(glm::ceil(span / texel)) + 2 * margin;
    DistanceMap map{Image(size, channels), bounds.low - margin * texel, glm::dvec2(size) * texel};
    std::fill(map.image.samples.begin(), map.image.samples.end(), far);
    return map;
}

float texelOf(const DistanceMap& map) {
    return map.extent.x / static_cast<float>(map.image.size.x);
}

/// Calls `visit` with the position and the first sample of each texel within `bounds`.
template <typename Visit>
void eachTexel(DistanceMap& map, const Bounds& bounds, const Visit& visit) {
    const auto cellOf = [&](glm::dvec2 point) {
        return glm::ivec2(glm::clamp((point - glm::dvec2(map.origin)) / double{texelOf(map)}, glm::dvec2(0),
                                     glm::dvec2(map.image.size - 1)));
    };
    const glm::ivec2 first = cellOf(bounds.low);
    const glm::ivec2 last = cellOf(bounds.high);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            visit(glm::dvec2(map.origin + (glm::vec2(x, y) + 0.5F) * texelOf(map)), &map.image.at(x, y));
        }
    }
}

constexpr Bounds everywhere{glm::dvec2(-far), glm::dvec2(far)};

/// How far along a segment its nearest point to `point` lies, from 0 to 1.
double shareAlong(glm::dvec2 point, glm::dvec2 from, glm::dvec2 to) {
    return glm::clamp(glm::dot(point - from, to - from) / std::max(glm::dot(to - from, to - from), 1e-18),
                      0.0, 1.0);
}

glm::dvec2 pointOf(const std::array<double, 2>& point) {
    return {point[0], point[1]};
}

/// How much of each pixel belongs to the shape.
Image coverageOf(const Image& picture) {
    const bool opaque = sumOf(picture, 3) == static_cast<double>(picture.size.x) * picture.size.y;
    Image coverage(picture.size, 1);
    for (size_t index = 0; index < coverage.samples.size(); ++index) {
        const float* pixel = &picture.samples[4 * index];
        coverage.samples[index] = opaque ? std::max({pixel[0], pixel[1], pixel[2]}) : pixel[3];
    }
    return coverage;
}

} // namespace

void spreadFromOutline(DistanceMap& map) {
    Image& image = map.image;
    const float texel = texelOf(map);
    for (float& distance : image.samples) {
        distance = std::abs(distance) < 1.5F * texel ? distance : std::copysign(far, distance);
    }
    constexpr std::array<glm::ivec2, 8> behind = {
        {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {-2, -1}, {2, -1}, {-1, -2}, {1, -2}}};
    const int count = image.size.x * image.size.y;
    for (const int direction : {1, -1}) {
        for (int visited = 0; visited < count; ++visited) {
            const int index = direction > 0 ? visited : count - 1 - visited;
            const glm::ivec2 cell(index % image.size.x, index / image.size.x);
            float& distance = image.samples[index];
            const float side = std::copysign(1.0F, distance);
            for (const glm::ivec2 offset : behind) {
                const glm::ivec2 from = cell + direction * offset;
                if (side * distance >= 1.5F * texel &&
                    from == glm::clamp(from, glm::ivec2(0), image.size - 1)) {
                    distance = side * std::min(side * distance, std::abs(image.at(from.x, from.y)) +
                                                                    texel * glm::length(glm::vec2(offset)));
                }
            }
        }
    }
}

DistanceMap distanceToStrokes(const std::vector<Stroke>& strokes) {
    Bounds painted;
    for (const Stroke& stroke : strokes) {
        for (const auto& point : stroke.erases ? Points() : stroke.points) {
            painted.include(pointOf(point), stroke.radius);
        }
    }
    if (painted.low.x > painted.high.x) {
        return mapOver({glm::dvec2(0), glm::dvec2(1)}, 1, 1);
    }

    DistanceMap map = mapOver(painted, 384, 1);
    for (const Stroke& stroke : strokes) {
        for (size_t index = 0; index < stroke.points.size(); ++index) {
            const glm::dvec2 from = pointOf(stroke.points[index > 0 ? index - 1 : 0]);
            const glm::dvec2 to = pointOf(stroke.points[index]);
            Bounds near;
            near.include(from, stroke.radius + 2 * texelOf(map));
            near.include(to, stroke.radius + 2 * texelOf(map));
            eachTexel(map, near, [&](glm::dvec2 point, float* distance) {
                const auto beyond = static_cast<float>(
                    glm::distance(point, glm::mix(from, to, shareAlong(point, from, to))) - stroke.radius);
                *distance = stroke.erases ? std::max(*distance, -beyond) : std::min(*distance, beyond);
            });
        }
    }
    spreadFromOutline(map);
    return map;
}

DistanceMap distanceToPath(const Points& points) {
    constexpr int segments = 128;
    const Spline spline(points);
    std::vector<glm::dvec2> corners;
    Bounds bounds;
    for (int index = 0; index <= segments; ++index) {
        corners.push_back(spline.position(spline.length() * index / segments));
        bounds.include(corners.back(), 0.03 * spline.length());
    }

    DistanceMap map = mapOver(bounds, 256, 4);
    eachTexel(map, everywhere, [&](glm::dvec2 point, float* texel) {
        double leastSquare = double{far} * far;
        double along = 0;
        for (int index = 0; index < segments; ++index) {
            const double share = shareAlong(point, corners[index], corners[index + 1]);
            const glm::dvec2 miss = point - glm::mix(corners[index], corners[index + 1], share);
            if (glm::dot(miss, miss) < leastSquare) {
                leastSquare = glm::dot(miss, miss);
                along = (index + share) / segments;
            }
        }
        texel[0] = static_cast<float>(std::sqrt(leastSquare));
        texel[1] = static_cast<float>(std::cos(2 * std::numbers::pi * along));
        texel[2] = static_cast<float>(std::sin(2 * std::numbers::pi * along));
    });
    return map;
}

DistanceMap distanceToPicture(const Image& picture) {
    const Image coverage = coverageOf(picture);
    const glm::dvec2 span =
        glm::dvec2(picture.size) / static_cast<double>(std::max(picture.size.x, picture.size.y));
    DistanceMap map = mapOver({-span / 2.0, span / 2.0}, 512, 1);
    const double texel = texelOf(map);
    const auto excessAt = [&](glm::dvec2 point) {
        const glm::dvec2 uv = point / span + 0.5;
        return 0.5 - (uv == glm::clamp(uv, 0.0, 1.0) ? sampleAt(coverage, uv, 0) : 0);
    };
    eachTexel(map, everywhere, [&](glm::dvec2 point, float* distance) {
        // Where a neighbour lies across the outline, the slope says how far off the outline is.
        const double here = excessAt(point);
        const std::array<double, 4> around = {
            excessAt(point - glm::dvec2(texel, 0)), excessAt(point + glm::dvec2(texel, 0)),
            excessAt(point - glm::dvec2(0, texel)), excessAt(point + glm::dvec2(0, texel))};
        const auto fall = [&](size_t first) {
            return std::max({std::copysign(1.0, here) * (here - around.at(first)),
                             std::copysign(1.0, here) * (here - around.at(first + 1)), 0.0});
        };
        const bool beside = std::max(fall(0), fall(2)) > std::abs(here);
        *distance = static_cast<float>(beside ? texel * here / std::hypot(fall(0), fall(2))
                                              : std::copysign(double{far}, here));
    });
    spreadFromOutline(map);
    return map;
}

} // namespace seafire
