#pragma once

#include "core/disk_cache.h"
#include "core/recent_cache.h"
#include "core/scene/overhead.h"
#include "core/scene/tank.h"

namespace seafire {

/// What is worked out from placed meshes. The same question gets the same pointer, so Plans compare at once.
class FieldCache {
public:
    /// With fewer triangles and cells than this, dragging a box would fill the disk to save a blink.
    static constexpr size_t leastTrianglesForDisk = 100'000;
    static constexpr size_t leastCellsForDisk = 1'000'000;

    explicit FieldCache(DiskCache disk = DiskCache()) : m_disk(std::move(disk)) {}

    std::shared_ptr<const Tank> tank(const std::vector<PlacedMesh>& walls, const Box& box, const Fill& fill);
    std::shared_ptr<const DistanceVolume> around(const PlacedMesh& mesh, float cellSize);
    std::shared_ptr<const GroundMap> heights(const PlacedMesh& mesh, const Ground& ground, float ceiling,
                                             float floor);
    std::shared_ptr<const GroundMap> section(const PlacedMesh& mesh, const Ground& ground, float height,
                                             float leastThickness);
    std::shared_ptr<const Waterlines> waterlines(const PlacedMesh& mesh);

    /// How many distance volumes it has had to work out.
    [[nodiscard]] int made() const { return m_made; }

private:
    using MapKey = std::tuple<PlacedMesh, Ground, float, float>;

    /// Through the disk, if it is large enough.
    template <typename Make>
    auto stored(std::span<const PlacedMesh> meshes, size_t cells, std::string key, const Make& make);

    DiskCache m_disk;
    RecentCache<std::tuple<std::vector<PlacedMesh>, Box, Fill>, Tank, 4> m_tanks;
    RecentCache<std::pair<PlacedMesh, float>, DistanceVolume, 16> m_around;
    RecentCache<MapKey, GroundMap, 16> m_heights;
    RecentCache<MapKey, GroundMap, 16> m_sections;
    RecentCache<PlacedMesh, Waterlines, 16> m_waterlines;
    int m_made = 0;
};

} // namespace seafire
