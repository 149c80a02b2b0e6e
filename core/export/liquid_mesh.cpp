#include "core/export/liquid_mesh.h"

#include <glm/glm.hpp>

#include <array>

namespace seafire {
namespace {

/// As in kernels/water/slope.glsl.
constexpr float dryDepth = 1e-5F;
/// A cell's corners, anticlockwise from above, and the neighbour beyond the edge that starts at each.
constexpr std::array<glm::ivec2, 4> corners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr std::array<glm::ivec2, 4> beyond = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

class Mesher {
public:
    Mesher(const Image& surface, glm::vec2 extent)
        : m_surface(surface), m_extent(extent), m_numbers(surface.size + 1, 1) {}

    LiquidMesh build() {
        for (int y = 0; y < m_surface.size.y; ++y) {
            for (int x = 0; x < m_surface.size.x; ++x) {
                if (isWet({x, y})) {
                    addCell({x, y});
                }
            }
        }
        for (glm::vec3& normal : m_mesh.top.normals) {
            normal = glm::normalize(normal);
        }
        return std::move(m_mesh);
    }

private:
    [[nodiscard]] bool isWet(glm::ivec2 cell) const {
        return cell == glm::clamp(cell, glm::ivec2(0), m_surface.size - 1) &&
               m_surface.at(cell.x, cell.y, 1) > dryDepth;
    }

    /// Corner n is vertex n of the top, and vertices 2n and 2n + 1 of the underside, below and above.
    uint32_t numberOf(glm::ivec2 corner) {
        uint32_t& number = m_numbers.at(corner.x, corner.y);
        if (number == 0) {
            // Only wet cells count, or a bank would drag the liquid up its side.
            glm::vec3 sum(0);
            for (const glm::ivec2 offset : corners) {
                if (const glm::ivec2 cell = corner - offset; isWet(cell)) {
                    sum += glm::vec3(m_surface.at(cell.x, cell.y, 0), m_surface.at(cell.x, cell.y, 1), 1);
                }
            }
            const glm::vec2 share = glm::vec2(corner) / glm::vec2(m_surface.size);
            const glm::vec2 place = (share - 0.5F) * m_extent;
            const glm::vec3 above(place.x, sum.x / sum.z, -place.y);
            const glm::vec2 uv(share.x, 1 - share.y);
            m_mesh.top.positions.push_back(above);
            m_mesh.top.normals.emplace_back(0);
            m_mesh.top.uvs.push_back(uv);
            for (const float depth : {sum.y / sum.z, 0.0F}) {
                m_mesh.underside.positions.push_back(above - glm::vec3(0, depth, 0));
                m_mesh.underside.uvs.push_back(uv);
            }
            number = static_cast<uint32_t>(m_mesh.top.positions.size());
        }
        return number - 1;
    }

    static void addQuad(MeshPart& part, const std::array<uint32_t, 4>& at) {
        part.indices.insert(part.indices.end(), {at[0], at[1], at[2], at[0], at[2], at[3]});
    }

    void addCell(glm::ivec2 cell) {
        std::array<uint32_t, 4> at{};
        for (size_t corner = 0; corner < at.size(); ++corner) {
            at.at(corner) = numberOf(cell + corners.at(corner));
        }
        addQuad(m_mesh.top, at);
        addQuad(m_mesh.underside, {2 * at[0], 2 * at[3], 2 * at[2], 2 * at[1]});

        const std::vector<glm::vec3>& places = m_mesh.top.positions;
        const glm::vec3 normal = glm::cross(places[at[2]] - places[at[0]], places[at[3]] - places[at[1]]);
        for (size_t edge = 0; edge < at.size(); ++edge) {
            const uint32_t from = at.at(edge);
            const uint32_t to = at.at((edge + 1) % at.size());
            m_mesh.top.normals[from] += normal;
            if (!isWet(cell + beyond.at(edge))) {
                addQuad(m_mesh.underside, {2 * from, 2 * to, 2 * to + 1, 2 * from + 1});
            }
        }
    }

    const Image& m_surface;
    glm::vec2 m_extent;
    Raster<uint32_t> m_numbers; ///< One more than each corner's number, or 0 until it has one.
    LiquidMesh m_mesh;
};

} // namespace

LiquidMesh meshOfLiquid(const Image& surface, glm::vec2 extent) {
    return Mesher(surface, extent).build();
}

} // namespace seafire
