#pragma once

#include "core/scene/fit.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <numbers>

/// Meshes whose distances and volumes are known.
namespace seafire::test {

constexpr float pi = std::numbers::pi_v<float>;

inline void addQuad(Mesh& mesh, unsigned a, unsigned b, unsigned c, unsigned d) {
    mesh.triangles.insert(mesh.triangles.end(), {{a, b, c}, {a, c, d}});
}

/// The surface that `pointAt` gives for two numbers from 0 to 1.
template <typename PointAt>
Mesh sheet(glm::uvec2 quads, const PointAt& pointAt) {
    Mesh mesh;
    for (unsigned v = 0; v <= quads.y; ++v) {
        for (unsigned u = 0; u <= quads.x; ++u) {
            const auto here = static_cast<unsigned>(mesh.positions.size());
            mesh.positions.push_back(pointAt(glm::vec2(u, v) / glm::vec2(quads)));
            if (u > 0 && v > 0) {
                addQuad(mesh, here, here - 1, here - quads.x - 2, here - quads.x - 1);
            }
        }
    }
    return mesh;
}

/// The band of a sphere about the origin between two angles from its lowest point, in half turns.
inline Mesh sphereBand(float radius, float from, float to, glm::uvec2 quads = {96, 48}) {
    return sheet(quads, [&](glm::vec2 at) {
        const float round = 2 * pi * glm::fract(at.x);
        const float rise = pi * glm::mix(from, to, at.y);
        return radius *
               glm::vec3(std::sin(rise) * std::cos(round), -std::cos(rise), std::sin(rise) * std::sin(round));
    });
}

inline Mesh sphere(float radius) {
    return sphereBand(radius, 0, 1);
}

/// Half a sphere of no thickness, with one face wound the other way.
inline Mesh bowl(float radius) {
    Mesh mesh = sphereBand(radius, 0, 0.5F);
    glm::uvec3& flipped = mesh.triangles[mesh.triangles.size() / 4];
    std::swap(flipped.x, flipped.y);
    return mesh;
}

inline Mesh cuboid(glm::vec3 size) {
    Mesh mesh;
    for (int corner = 0; corner < 8; ++corner) {
        mesh.positions.push_back(size * (glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5F));
    }
    for (const glm::uvec4 face :
         {glm::uvec4(0, 2, 3, 1), {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
        addQuad(mesh, face.x, face.y, face.z, face.w);
    }
    return mesh;
}

inline PlacedMesh placed(Mesh mesh, glm::vec3 position = {}, glm::vec3 degrees = {}) {
    return {std::make_shared<const Mesh>(std::move(mesh)), axesOf(degrees), position};
}

inline std::string objOf(const PlacedMesh& shape) {
    std::string text;
    for (size_t index = 0; index < shape.mesh->positions.size(); ++index) {
        const glm::vec3 point = shape.vertex(index);
        text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", point.x, point.y, point.z);
    }
    for (const glm::uvec3 corners : shape.mesh->triangles) {
        text += fmt::format("f {} {} {}\n", corners.x + 1, corners.y + 1, corners.z + 1);
    }
    return text;
}

} // namespace seafire::test
