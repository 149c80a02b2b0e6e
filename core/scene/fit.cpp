#include "core/scene/fit.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/component_wise.hpp>
#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <limits>

namespace seafire {
namespace {

/// Of the meshes' surface, as if it were a sheet of even weight.
glm::dmat3 covarianceOf(std::span<const PlacedMesh> meshes) {
    // Sums about a point of the meshes lose nothing to their distance from zero.
    const glm::dvec3 pivot = meshes.front().vertex(0);
    double area = 0;
    glm::dvec3 first(0);
    glm::dmat3 second(0);
    for (const PlacedMesh& placed : meshes) {
        for (const glm::uvec3 triangle : placed.mesh->triangles) {
            const glm::dvec3 a = glm::dvec3(placed.vertex(triangle.x)) - pivot;
            const glm::dvec3 b = glm::dvec3(placed.vertex(triangle.y)) - pivot;
            const glm::dvec3 c = glm::dvec3(placed.vertex(triangle.z)) - pivot;
            const double weight = glm::length(glm::cross(b - a, c - a)) / 2;
            area += weight;
            first += weight / 3 * (a + b + c);
            for (const glm::dvec3& point : {a, b, c, a + b + c}) {
                second += weight / 12 * glm::outerProduct(point, point);
            }
        }
    }
    return area > 0 ? second / area - glm::outerProduct(first / area, first / area) : glm::dmat3(0);
}

/// By Jacobi's rotations, which start from the world's axes and leave alone a pair that has nothing to choose
/// between them. A round pond thus keeps a heading of zero.
glm::dmat3 eigenvectorsOf(glm::dmat3 symmetric) {
    constexpr int sweeps = 12;
    const double negligible = 1e-5 * (symmetric[0][0] + symmetric[1][1] + symmetric[2][2]);
    glm::dmat3 vectors(1);
    for (int turn = 0; turn < 3 * sweeps; ++turn) {
        const int p = turn % 3;
        const int q = (p + 1) % 3;
        if (std::abs(symmetric[p][q]) > negligible) {
            const double angle = std::atan(2 * symmetric[p][q] / (symmetric[p][p] - symmetric[q][q])) / 2;
            glm::dmat3 rotation(1);
            rotation[p][p] = rotation[q][q] = std::cos(angle);
            rotation[p][q] = std::sin(angle);
            rotation[q][p] = -std::sin(angle);
            symmetric = glm::transpose(rotation) * symmetric * rotation;
            vectors *= rotation;
        }
    }
    return vectors;
}

BoxPlace fitAlong(const glm::mat3& axes, std::span<const PlacedMesh> meshes, float headRoom) {
    // About a cell at the usual resolution, so that a wall on the bounds is still within the box.
    constexpr float margin = 0.01F;
    constexpr float leastSide = 0.001F;
    glm::vec3 least(std::numeric_limits<float>::max());
    glm::vec3 greatest = -least;
    for (const PlacedMesh& placed : meshes) {
        for (size_t index = 0; index < placed.mesh->positions.size(); ++index) {
            const glm::vec3 along = placed.vertex(index) * axes;
            least = glm::min(least, along);
            greatest = glm::max(greatest, along);
        }
    }
    const glm::vec3 size = greatest - least;
    const float spare = std::max(margin * glm::compMax(size), leastSide / 2);
    least -= spare;
    greatest += spare;
    greatest.y += headRoom * std::max(size.x, size.z);
    return {axes * (least + greatest) / 2.0F, greatest - least, degreesOf(axes)};
}

Numbers rounded(glm::vec3 vector, int decimals) {
    const double steps = std::pow(10.0, decimals);
    // Adding zero takes the sign off a negative one.
    const glm::dvec3 result = glm::round(glm::dvec3(vector) * steps) / steps + 0.0;
    return {result.x, result.y, result.z};
}

} // namespace

glm::mat3 axesOf(glm::vec3 degrees) {
    const glm::dvec3 angles = glm::radians(glm::dvec3(degrees));
    return glm::dmat3(glm::eulerAngleYXZ(angles.y, angles.x, angles.z));
}

glm::vec3 degreesOf(const glm::mat3& axes) {
    glm::dvec3 angles(0);
    glm::extractEulerAngleYXZ(glm::dmat4(glm::dmat3(axes)), angles.y, angles.x, angles.z);
    return glm::degrees(angles);
}

BoxPlace fitToBounds(std::span<const PlacedMesh> meshes, float headRoom) {
    return meshes.empty() ? BoxPlace() : fitAlong(glm::mat3(1), meshes, headRoom);
}

BoxPlace fitToPrincipalAxes(std::span<const PlacedMesh> meshes, float headRoom) {
    if (meshes.empty()) {
        return {};
    }
    const glm::dmat3 covariance = covarianceOf(meshes);
    const glm::dmat3 vectors = eigenvectorsOf(covariance);
    std::array axes = {vectors[0], vectors[1], vectors[2]};
    std::stable_sort(axes.begin(), axes.end(),
                     [](glm::dvec3 a, glm::dvec3 b) { return std::abs(a.y) > std::abs(b.y); });
    const auto spread = [&](glm::dvec3 axis) { return glm::dot(axis, covariance * axis); };
    // Between equals, the one that is nearer to the world's x.
    const auto claim = [&](glm::dvec3 axis) { return spread(axis) * (1 + 1e-3 * std::abs(axis.x)); };
    const glm::dvec3 longer = claim(axes[1]) >= claim(axes[2]) ? axes[1] : axes[2];
    const glm::dvec3 x = longer.x < 0 ? -longer : longer;
    const glm::dvec3 y = axes[0].y < 0 ? -axes[0] : axes[0];
    return fitAlong(glm::dmat3(x, y, glm::cross(x, y)), meshes, headRoom);
}

void placeBox(Node& box, const BoxPlace& place) {
    const int decimals = 3 - static_cast<int>(std::floor(std::log10(glm::compMax(place.size))));
    box.values["center"] = rounded(place.center, decimals);
    box.values["size"] = rounded(place.size, decimals);
    box.values["rotation"] = rounded(place.rotation, 2);
}

} // namespace seafire
