#include "core/scene/survey.h"

#include "core/parallel.h"
#include "core/scene/piercing.h"

#include <glm/matrix.hpp>

namespace seafire {
namespace {

float squared(glm::vec3 vector) {
    return glm::dot(vector, vector);
}

/// In doubles, since a ground plane may be a million cells across.
glm::dvec3 areaVectorOf(const Triangle& corners) {
    const glm::dvec3 first = corners[0];
    return glm::cross(glm::dvec3(corners[1]) - first, glm::dvec3(corners[2]) - first);
}

glm::vec3 leastOf(const Triangle& corners) {
    return glm::min(corners[0], glm::min(corners[1], corners[2]));
}

glm::vec3 greatestOf(const Triangle& corners) {
    return glm::max(corners[0], glm::max(corners[1], corners[2]));
}

/// In cells, without those that have no area or that no line of the lattice comes near.
std::vector<Triangle> trianglesOf(std::span<const PlacedMesh> meshes, const Box& box) {
    std::vector<Triangle> triangles;
    const glm::mat3 toCells = glm::transpose(box.axes) / box.cellSize;
    for (const PlacedMesh& world : meshes) {
        const PlacedMesh placed{world.mesh, toCells * world.matrix, toCells * (world.offset - box.corner)};
        std::vector<glm::vec3> vertices(placed.mesh->positions.size());
        for (size_t index = 0; index < vertices.size(); ++index) {
            vertices[index] = placed.vertex(index);
        }
        for (const glm::uvec3 corners : placed.mesh->triangles) {
            const Triangle triangle = {vertices[corners.x], vertices[corners.y], vertices[corners.z]};
            const glm::ivec3 beyond =
                glm::greaterThan(leastOf(triangle), glm::vec3(box.cells) + SceneSurvey::band) ||
                glm::lessThan(greatestOf(triangle), glm::vec3(-SceneSurvey::band));
            if (beyond.x + beyond.y + beyond.z < 2 && std::isnormal(glm::length(areaVectorOf(triangle)))) {
                triangles.push_back(triangle);
            }
        }
    }
    return triangles;
}

/// A triangle, ready to be measured from many points.
class Facet {
public:
    explicit Facet(const Triangle& corners) : m_corners(corners) {
        const glm::dvec3 normal = glm::normalize(areaVectorOf(corners));
        m_normal = normal;
        m_offset = static_cast<float>(glm::dot(normal, glm::dvec3(corners[0])));
        for (size_t edge = 0; edge < 3; ++edge) {
            m_edges[edge] = corners[(edge + 1) % 3] - corners[edge];
            m_outward[edge] = glm::normalize(glm::cross(glm::dvec3(m_edges[edge]), normal));
        }
    }

    /// Lowers `least` to the square of the distance from `point`, if that is less.
    void measure(glm::vec3 point, float& least) const {
        const float height = glm::dot(point, m_normal) - m_offset;
        if (height * height >= least) {
            return;
        }
        const auto past = [&](size_t edge) { return glm::dot(point - m_corners[edge], m_outward[edge]); };
        const float outside = std::max({past(0), past(1), past(2)});
        if (outside <= 0) {
            least = height * height;
        } else if (height * height + outside * outside < least) {
            for (size_t edge = 0; edge < 3; ++edge) {
                const glm::vec3 way = point - m_corners[edge];
                const float share =
                    glm::clamp(glm::dot(way, m_edges[edge]) / squared(m_edges[edge]), 0.0F, 1.0F);
                least = std::min(least, squared(way - share * m_edges[edge]));
            }
        }
    }

private:
    Triangle m_corners;
    Triangle m_edges{};
    Triangle m_outward{};
    glm::vec3 m_normal{0};
    float m_offset = 0;
};

/// Each task has a slab of nodes to itself.
std::vector<float> gapsTo(const std::vector<Triangle>& triangles, const Lattice& lattice) {
    constexpr int slabDepth = 16;
    std::vector<float> gaps(lattice.count(), SceneSurvey::band * SceneSurvey::band);
    inParallel((lattice.size().z + slabDepth - 1) / slabDepth, [&](int slab) {
        for (const Triangle& triangle : triangles) {
            glm::vec3 least = leastOf(triangle) - SceneSurvey::band;
            glm::vec3 greatest = greatestOf(triangle) + SceneSurvey::band;
            least.z = std::max(least.z, static_cast<float>(slab * slabDepth));
            greatest.z = std::min(greatest.z, static_cast<float>((slab + 1) * slabDepth - 1));
            if (least.z <= greatest.z) {
                const Facet facet(triangle);
                lattice.eachWithin(least, greatest,
                                   [&](int node, glm::vec3 place) { facet.measure(place, gaps[node]); });
            }
        }
    });
    std::transform(gaps.begin(), gaps.end(), gaps.begin(), [](float square) { return std::sqrt(square); });
    return gaps;
}

std::vector<Crossing> crossingsOf(const std::vector<Triangle>& triangles, const Lattice& lattice, int axis) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const auto turned = [&](glm::vec3 point) { return glm::vec3(point[u], point[v], point[axis]); };
    std::vector<Crossing> crossings;
    for (const Triangle& triangle : triangles) {
        eachPiercing({turned(triangle[0]), turned(triangle[1]), turned(triangle[2])},
                     {lattice.size()[u], lattice.size()[v]}, [&](glm::ivec2 line, float along) {
                         const glm::vec3 normal = glm::normalize(areaVectorOf(triangle));
                         crossings.push_back({line.x * lattice.stride(u) + line.y * lattice.stride(v), along,
                                              normal[axis] < 0 ? -normal : normal});
                     });
    }
    std::sort(crossings.begin(), crossings.end(), [](const Crossing& a, const Crossing& b) {
        return std::tie(a.line, a.along) < std::tie(b.line, b.along);
    });
    return crossings;
}

} // namespace

SceneSurvey survey(std::span<const PlacedMesh> meshes, const Box& box) {
    const Lattice lattice(box);
    const std::vector<Triangle> triangles = trianglesOf(meshes, box);
    SceneSurvey seen{lattice, gapsTo(triangles, lattice), {}, Flags(lattice.count())};
    inParallel(3, [&](int axis) { seen.crossings.at(axis) = crossingsOf(triangles, lattice, axis); });
    for (int axis = 0; axis < 3; ++axis) {
        for (const Crossing& crossing : seen.crossings.at(axis)) {
            if (crossing.along >= 0 && crossing.along < static_cast<float>(box.cells[axis])) {
                seen.cuts[crossing.line + static_cast<int>(crossing.along) * lattice.stride(axis)] |= 1U
                                                                                                      << axis;
            }
        }
    }
    return seen;
}

} // namespace seafire
