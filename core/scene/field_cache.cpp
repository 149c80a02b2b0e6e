#include "core/scene/field_cache.h"

#include "core/scene/archive.h"

namespace seafire {

template <typename Archive>
void members(Archive& archive, Box& box) {
    archive(box.corner, box.axes, box.cells, box.cellSize);
}

template <typename Archive>
void members(Archive& archive, Image& image) {
    archive(image.size, image.channels, image.samples);
}

template <typename Archive>
void members(Archive& archive, DistanceVolume& volume) {
    archive(volume.box, volume.distances);
}

template <typename Archive>
void members(Archive& archive, Leak& leak) {
    archive(leak.place, leak.sill);
}

template <typename Archive>
void members(Archive& archive, Tank& tank) {
    auto& [walls, filled, liquid, leak] = tank;
    archive(walls, filled, liquid.volume, liquid.middle, liquid.reach, liquid.depth, leak);
}

template <typename Make>
auto FieldCache::stored(std::span<const PlacedMesh> meshes, size_t cells, std::string key, const Make& make) {
    size_t triangles = 0;
    for (const PlacedMesh& placed : meshes) {
        triangles += placed.mesh->triangles.size();
    }
    if (triangles < leastTrianglesForDisk && cells < leastCellsForDisk) {
        ++m_made;
        return make();
    }
    for (const PlacedMesh& placed : meshes) {
        key += archived(placed.matrix, placed.offset, digestOf(archived(placed.mesh->positions)),
                        digestOf(archived(placed.mesh->triangles)));
    }
    auto kept = unarchived<decltype(make())>(m_disk.find(key));
    if (!kept) {
        ++m_made;
        kept = make();
        m_disk.keep(key, archived(*kept));
    }
    return std::move(*kept);
}

std::shared_ptr<const Tank> FieldCache::tank(const std::vector<PlacedMesh>& walls, const Box& box,
                                             const Fill& fill) {
    return m_tanks.get({walls, box, fill}, [&] {
        const auto& [holder, level, blockLeast, blockGreatest] = fill;
        return stored(walls, box.cells.x * box.cells.y * box.cells.z,
                      "tank 1\n" + archived(box, holder, level, blockLeast, blockGreatest),
                      [&] { return makeTank(walls, box, fill); });
    });
}

std::shared_ptr<const DistanceVolume> FieldCache::around(const PlacedMesh& mesh, float cellSize) {
    return m_around.get({mesh, cellSize}, [&] {
        return stored({&mesh, 1}, 0, "around 1\n" + archived(cellSize),
                      [&] { return makeDistanceAround(mesh, cellSize); });
    });
}

std::shared_ptr<const GroundMap> FieldCache::heights(const PlacedMesh& mesh, const Ground& ground,
                                                     float ceiling, float floor) {
    return m_heights.get({mesh, ground, ceiling, floor},
                         [&] { return heightsOf(mesh, ground, ceiling, floor); });
}

std::shared_ptr<const GroundMap> FieldCache::section(const PlacedMesh& mesh, const Ground& ground,
                                                     float height, float leastThickness) {
    return m_sections.get({mesh, ground, height, leastThickness},
                          [&] { return sectionOf(mesh, ground, height, leastThickness); });
}

std::shared_ptr<const Waterlines> FieldCache::waterlines(const PlacedMesh& mesh) {
    return m_waterlines.get(mesh, [&] { return waterlinesOf(mesh); });
}

} // namespace seafire
