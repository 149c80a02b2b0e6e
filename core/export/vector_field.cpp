#include "core/export/vector_field.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <bit>

namespace seafire {
namespace {

template <typename Vector>
Vector withZUp(Vector vector) {
    return {vector.x, vector.z, vector.y};
}

} // namespace

VectorField inUnreal(const VectorField& world, float scale) {
    VectorField field{withZUp(world.size), scale * withZUp(world.extent), scale * withZUp(world.centre)};
    for (int index = 0; index < field.count(); ++index) {
        field.vectors.push_back(scale * withZUp(world.vectors[world.indexOf(withZUp(field.cellAt(index)))]));
    }
    return field;
}

VectorField inUnity(const VectorField& world) {
    const glm::vec3 mirror(1, 1, -1);
    VectorField field{world.size, world.extent, mirror * world.centre};
    for (int index = 0; index < field.count(); ++index) {
        const glm::ivec3 cell = field.cellAt(index);
        field.vectors.push_back(mirror *
                                world.vectors[world.indexOf({cell.x, cell.y, field.size.z - 1 - cell.z})]);
    }
    return field;
}

// Only commas separate, nothing may follow the last number, and Unreal keeps half floats.
std::string formatFga(const VectorField& field) {
    constexpr float greatestHalf = 65504;
    std::string text = fmt::format("{},{},{}", field.size.x, field.size.y, field.size.z);
    const auto append = [&](glm::vec3 v) { text += fmt::format(",{:.3f},{:.3f},{:.3f}", v.x, v.y, v.z); };
    append(field.centre - 0.5F * field.extent);
    append(field.centre + 0.5F * field.extent);
    for (const glm::vec3& vector : field.vectors) {
        append(glm::clamp(vector, -greatestHalf, greatestHalf));
    }
    return text;
}

std::string formatVf(const VectorField& field) {
    static_assert(std::endian::native == std::endian::little && sizeof(glm::vec3) == 3 * sizeof(float));
    const glm::vec<3, uint16_t> size(field.size);
    std::string bytes = "VF_V";
    bytes.append(reinterpret_cast<const char*>(&size), sizeof(size));
    bytes.append(reinterpret_cast<const char*>(field.vectors.data()),
                 field.vectors.size() * sizeof(glm::vec3));
    return bytes;
}

} // namespace seafire
