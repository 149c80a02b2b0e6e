#pragma once

#include <glm/vec3.hpp>

#include <string>
#include <vector>

namespace seafire {

/// Vectors at the centres of a grid's cells, in the axes and units of whoever reads them.
struct VectorField {
    glm::ivec3 size{2};
    glm::vec3 extent{0};
    glm::vec3 centre{0};
    std::vector<glm::vec3> vectors; ///< X runs fastest, then Y.

    [[nodiscard]] int count() const { return size.x * size.y * size.z; }
    [[nodiscard]] glm::ivec3 cellAt(int index) const {
        return {index % size.x, index / size.x % size.y, index / size.x / size.y};
    }
    [[nodiscard]] int indexOf(glm::ivec3 cell) const { return (cell.z * size.y + cell.y) * size.x + cell.x; }
};

inline constexpr float centimetresPerMetre = 100;

/// From the world to Unreal: X, Z and Y.
VectorField inUnreal(const VectorField& world, float scale = centimetresPerMetre);
/// From the world to Unity: X, Y and -Z, in metres.
VectorField inUnity(const VectorField& world);

/// Unreal's text.
std::string formatFga(const VectorField& field);
/// The bytes that Unity's VFX Graph reads. They hold no bounds.
std::string formatVf(const VectorField& field);

inline constexpr double fgaBytesPerVector = 18;
inline constexpr double vfBytesPerVector = 12;

} // namespace seafire
