#include "core/scene/mesh_arrays.h"

#include "core/media/mesh.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace seafire {
namespace {

/// Square roots spend the eight bits where the eye wants them.
float packColor(glm::vec3 color) {
    const glm::uvec3 bytes = glm::round(255.0F * glm::sqrt(glm::clamp(color, 0.0F, 1.0F)));
    return static_cast<float>(bytes.r | bytes.g << 8U | bytes.b << 16U);
}

float packNormal(glm::vec3 normal) {
    const float sum = std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z);
    glm::vec2 folded = sum > 0 ? glm::vec2(normal) / sum : glm::vec2(0);
    if (normal.z < 0) {
        folded = (1.0F - glm::abs(glm::vec2(folded.y, folded.x))) * (2.0F * glm::step(0.0F, folded) - 1.0F);
    }
    const glm::uvec2 bits = glm::round(2047.0F * (folded + 1.0F));
    return static_cast<float>(bits.x | bits.y << 12U);
}

template <typename Item>
std::shared_ptr<const Image> rowOf(size_t count, const Item& item) {
    auto row = std::make_shared<Image>(glm::ivec2(std::max<size_t>(count, 1), 1), 4);
    for (size_t index = 0; index < count; ++index) {
        const glm::vec4 values = item(index);
        std::copy_n(&values.x, 4, &row->samples[4 * index]);
    }
    return row;
}

glm::vec4 normalsOf(const Mesh& mesh, size_t triangle) {
    if (!mesh.cornerNormals.empty()) {
        const glm::uvec3 own = mesh.cornerNormals[triangle];
        return {packNormal(mesh.normals[own.x]), packNormal(mesh.normals[own.y]),
                packNormal(mesh.normals[own.z]), 0};
    }
    const glm::uvec3 corners = mesh.triangles[triangle];
    const glm::vec3 first = mesh.positions[corners.x];
    return glm::vec4(
        packNormal(glm::cross(mesh.positions[corners.y] - first, mesh.positions[corners.z] - first)));
}

MeshArrays pack(const Mesh& mesh) {
    // Colours in a file's vertices are as a screen shows them, and those in its materials are linear.
    const auto vertex = [&](size_t index) {
        constexpr glm::vec3 gamma(2.2F);
        return glm::vec4(mesh.positions[index],
                         packColor(mesh.colors.empty() ? glm::vec3(1) : glm::pow(mesh.colors[index], gamma)));
    };
    const auto triangle = [&](size_t index) {
        return glm::vec4(mesh.triangles[index],
                         packColor(mesh.diffuse.empty() ? glm::vec3(1) : mesh.diffuse[index]));
    };
    return {rowOf(mesh.positions.size(), vertex), rowOf(mesh.triangles.size(), triangle),
            rowOf(mesh.triangles.size(), [&](size_t index) { return normalsOf(mesh, index); }),
            mesh.least - mesh.origin, mesh.greatest - mesh.origin};
}

} // namespace

const MeshArrays& MeshArrayCache::arraysOf(const std::shared_ptr<const Mesh>& mesh) {
    std::erase_if(m_entries, [](const auto& entry) { return entry.first.expired(); });
    const auto [entry, isNew] = m_entries.try_emplace(mesh);
    if (isNew) {
        entry->second = pack(*mesh);
    }
    return entry->second;
}

} // namespace seafire
