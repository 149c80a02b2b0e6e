#include "core/scene/overhead.h"

#include "core/scene/piercing.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>
#include <optional>

namespace seafire {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

template <typename Visit>
void eachTriangle(const PlacedMesh& placed, const Visit& visit) {
    for (const glm::uvec3 corners : placed.mesh->triangles) {
        visit(Triangle{placed.vertex(corners.x), placed.vertex(corners.y), placed.vertex(corners.z)});
    }
}

using Segment = std::array<glm::vec2, 2>;

/// The x and y of where a triangle passes through a z.
std::optional<Segment> cutOf(const Triangle& triangle, float z) {
    Segment ends{};
    size_t found = 0;
    for (size_t edge = 0; edge < 3; ++edge) {
        const glm::vec3 from = triangle[edge];
        const glm::vec3 to = triangle[(edge + 1) % 3];
        if ((from.z > z) != (to.z > z)) {
            ends.at(found++) = glm::mix(from, to, (z - from.z) / (to.z - from.z));
        }
    }
    return found == 2 ? std::optional(ends) : std::nullopt;
}

/// A mesh from above. In `seen`, whole x and y are the centres of the map's texels, and z is the world's y.
struct Overhead {
    GroundMap map;
    PlacedMesh seen;
    float texel = 1;
};

Overhead overheadOf(const PlacedMesh& world, const Ground& ground, float margin) {
    const float texel = std::max(ground.extent.x, ground.extent.y) / static_cast<float>(ground.texels);
    const glm::mat3 toTexels(1 / texel, 0, 0, 0, 0, 1, 0, -1 / texel, 0);
    PlacedMesh seen{world.mesh, toTexels * world.matrix,
                    toTexels * world.offset + glm::vec3(ground.extent / (2 * texel), 0)};
    const auto [least, greatest] = seen.bounds();
    const glm::vec2 domain = glm::ceil(ground.extent / texel);
    const float spare = margin / texel + 2;
    const glm::vec2 first = glm::clamp(glm::floor(glm::vec2(least) - spare), -domain, 2.0F * domain - 1.0F);
    const glm::vec2 end = glm::clamp(glm::ceil(glm::vec2(greatest) + spare), first + 1.0F, 2.0F * domain);
    seen.offset -= glm::vec3(first + 0.5F, 0);
    return {{Image(end - first, 1), first * texel, (end - first) * texel}, seen, texel};
}

/// Sets each texel to the highest surface below `ceiling`, and returns which are in a solid at that height:
/// those with an odd number of surfaces above.
Raster<uint8_t> lookDown(Overhead& overhead, float ceiling) {
    Image& highest = overhead.map.image;
    std::fill(highest.samples.begin(), highest.samples.end(), -endless);
    std::vector<std::pair<int, float>> above;
    eachTriangle(overhead.seen, [&](Triangle triangle) {
        // In texels, where the nudge is negligible.
        for (glm::vec3& corner : triangle) {
            corner.z /= overhead.texel;
        }
        eachPiercing(triangle, highest.size, [&](glm::ivec2 at, float z) {
            if ((z - piercingNudge.z) * overhead.texel > ceiling + sameSurface * overhead.texel) {
                above.emplace_back(at.x + at.y * highest.size.x, z);
            } else {
                highest.at(at.x, at.y) =
                    std::max(highest.at(at.x, at.y), (z - piercingNudge.z) * overhead.texel);
            }
        });
    });
    std::sort(above.begin(), above.end());
    Raster<uint8_t> solid(highest.size, 1);
    for (std::pair<int, float> last(-1, 0); const auto& surface : above) {
        solid.samples[surface.first] ^=
            surface.first != last.first || surface.second - last.second > sameSurface ? 1 : 0;
        last = surface;
    }
    return solid;
}

/// Lowers the texels within `reach` of a segment to their distance from it, less `radius`.
void stroke(Image& distances, const Segment& segment, float radius, float reach) {
    const glm::vec2 along = segment[1] - segment[0];
    const glm::vec2 size = distances.size;
    const glm::ivec2 first = glm::clamp(glm::min(segment[0], segment[1]) - reach, glm::vec2(0), size);
    const glm::ivec2 end = glm::clamp(glm::max(segment[0], segment[1]) + reach + 1.0F, glm::vec2(0), size);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 way = glm::vec2(x, y) - segment[0];
            const float share = std::clamp(glm::dot(way, along) / glm::dot(along, along), 0.0F, 1.0F);
            distances.at(x, y) = std::min(distances.at(x, y), glm::distance(way, share * along) - radius);
        }
    }
}

/// Whether neither side of a segment is solid for `thickness`.
bool isThin(const Segment& segment, const Raster<uint8_t>& solid, float thickness) {
    const glm::vec2 along = glm::normalize(segment[1] - segment[0]);
    const auto solidAt = [&](float side) {
        const glm::vec2 point =
            (segment[0] + segment[1]) / 2.0F + side * thickness * glm::vec2(-along.y, along.x);
        // The ring of texels round it is asked, since at a solid's corner the point is on its outline.
        const glm::ivec2 first = glm::clamp(glm::floor(point), glm::vec2(0), glm::vec2(solid.size - 1));
        const glm::ivec2 last = glm::min(first + 1, solid.size - 1);
        return solid.at(first.x, first.y) + solid.at(last.x, first.y) + solid.at(first.x, last.y) +
                   solid.at(last.x, last.y) >
               0;
    };
    return !solidAt(1) && !solidAt(-1);
}

} // namespace

GroundMap heightsOf(const PlacedMesh& mesh, const Ground& ground, float ceiling, float floor) {
    Overhead overhead = overheadOf(mesh, ground, 0);
    const Raster<uint8_t> solid = lookDown(overhead, ceiling);
    std::vector<float>& heights = overhead.map.image.samples;
    for (size_t index = 0; index < heights.size(); ++index) {
        heights[index] = solid.samples[index] != 0    ? ceiling
                         : heights[index] == -endless ? floor
                                                      : heights[index];
    }
    return std::move(overhead.map);
}

GroundMap sectionOf(const PlacedMesh& mesh, const Ground& ground, float height, float leastThickness) {
    constexpr float band = 2;
    Overhead overhead = overheadOf(mesh, ground, 4 * leastThickness);
    const Raster<uint8_t> solid = lookDown(overhead, height);
    const float thickness = leastThickness / overhead.texel;
    Image& distances = overhead.map.image;
    std::fill(distances.samples.begin(), distances.samples.end(), band);
    Image thin = distances;
    eachTriangle(overhead.seen, [&](const Triangle& triangle) {
        const std::optional<Segment> cut = cutOf(triangle, height + sameSurface * overhead.texel);
        if (cut && std::isnormal(glm::distance((*cut)[0], (*cut)[1]))) {
            stroke(distances, *cut, 0, band);
            if (isThin(*cut, solid, thickness)) {
                stroke(thin, *cut, thickness / 2, thickness / 2 + band);
            }
        }
    });
    for (int y = 0; y < solid.size.y; ++y) {
        for (int x = 0; x < solid.size.x; ++x) {
            // Where an open sheet ends above the height, the solid beneath it ends with no outline.
            const auto differs = [&](int right, int up) {
                const glm::ivec2 next =
                    glm::clamp(glm::ivec2(x + right, y + up), glm::ivec2(0), solid.size - 1);
                return solid.at(next.x, next.y) != solid.at(x, y);
            };
            float gap = distances.at(x, y);
            gap =
                gap > 1 && (differs(1, 0) || differs(-1, 0) || differs(0, 1) || differs(0, -1)) ? 0.5F : gap;
            distances.at(x, y) = overhead.texel * std::min(solid.at(x, y) != 0 ? -gap : gap, thin.at(x, y));
        }
    }
    spreadFromOutline(overhead.map);
    return std::move(overhead.map);
}

Waterlines waterlinesOf(const PlacedMesh& mesh) {
    constexpr int count = 32;
    const glm::mat3 heightLast(1, 0, 0, 0, 0, 1, 0, 1, 0);
    const PlacedMesh seen{mesh.mesh, heightLast * mesh.matrix, heightLast * mesh.offset};
    const auto [least, greatest] = seen.bounds();
    Waterlines lines{least.z, greatest.z, Image({count, 1}, 4)};
    const float spacing = std::max((lines.top - lines.bottom) / count, std::numeric_limits<float>::min());
    std::vector<Segment> bounds(count, {glm::vec2(endless), glm::vec2(-endless)});
    eachTriangle(seen, [&](const Triangle& triangle) {
        const auto [low, high] = std::minmax({triangle[0].z, triangle[1].z, triangle[2].z});
        const int last = std::min(static_cast<int>((high - lines.bottom) / spacing), count - 1);
        for (auto line = static_cast<int>((low - lines.bottom) / spacing); line <= last; ++line) {
            if (const auto cut =
                    cutOf(triangle, lines.bottom + (static_cast<float>(line) + 0.5F) * spacing)) {
                bounds[line] = {glm::min(bounds[line][0], glm::min((*cut)[0], (*cut)[1])),
                                glm::max(bounds[line][1], glm::max((*cut)[0], (*cut)[1]))};
            }
        }
    });
    for (int line = 0; line < count; ++line) {
        const auto& [low, high] = bounds[line];
        for (int axis = 0; axis < 2 && low.x <= high.x; ++axis) {
            lines.bounds.at(line, 0, axis) = (low[axis] + high[axis]) / 2;
            lines.bounds.at(line, 0, 2 + axis) = (high[axis] - low[axis]) / 2;
        }
    }
    return lines;
}

} // namespace seafire
