#include "core/export/obj.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <iterator>
#include <map>
#include <tuple>

namespace seafire {
namespace {

/// Lines of one kind, each written once.
template <typename Key>
class Lines {
public:
    /// Counted from 1, as faces do. `line` is called only for a new key.
    template <typename Line>
    size_t numberOf(const Key& key, const Line& line) {
        const auto [entry, isNew] = m_numbers.emplace(key, m_numbers.size() + 1);
        if (isNew) {
            m_text += line();
        }
        return entry->second;
    }

    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    std::map<Key, size_t> m_numbers;
    std::string m_text;
};

} // namespace

std::string wavefrontOf(const PlacedMesh& placed) {
    // Colours in vertices are as a screen shows them, and those in materials are linear.
    constexpr glm::vec3 toScreen(1 / 2.2F);
    const Mesh& mesh = *placed.mesh;
    const glm::mat3 turn = glm::inverse(glm::transpose(placed.matrix));
    Lines<std::tuple<unsigned, float, float, float>> vertices;
    Lines<std::tuple<float, float, float>> normals;
    std::string faces;
    for (size_t index = 0; index < mesh.triangles.size(); ++index) {
        const glm::uvec3 corners = mesh.triangles[index];
        const glm::vec3 first = mesh.positions[corners.x];
        const glm::vec3 flat =
            glm::cross(mesh.positions[corners.y] - first, mesh.positions[corners.z] - first);
        const glm::vec3 paint = mesh.diffuse.empty() ? glm::vec3(1) : mesh.diffuse[index];
        faces += 'f';
        for (int corner = 0; corner < 3; ++corner) {
            const unsigned own = corners[corner];
            const size_t vertex = vertices.numberOf({own, paint.r, paint.g, paint.b}, [&] {
                const glm::vec3 place = placed.vertex(own);
                const glm::vec3 color =
                    glm::pow(paint, toScreen) * (mesh.colors.empty() ? glm::vec3(1) : mesh.colors[own]);
                return fmt::format("v {} {} {} {:.3} {:.3} {:.3}\n", place.x, place.y, place.z, color.r,
                                   color.g, color.b);
            });
            const glm::vec3 out =
                turn * (mesh.cornerNormals.empty() ? flat : mesh.normals[mesh.cornerNormals[index][corner]]);
            const glm::vec3 unit = glm::length(out) > 0 ? glm::normalize(out) : glm::vec3(0, 1, 0);
            const size_t normal = normals.numberOf({unit.x, unit.y, unit.z}, [&] {
                return fmt::format("vn {:.4f} {:.4f} {:.4f}\n", unit.x, unit.y, unit.z);
            });
            fmt::format_to(std::back_inserter(faces), " {}//{}", vertex, normal);
        }
        faces += '\n';
    }
    return vertices.text() + normals.text() + faces;
}

} // namespace seafire
