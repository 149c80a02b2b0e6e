#pragma once

#include "core/disk_cache.h"
#include "core/media/mesh.h"

#include <map>
#include <memory>

namespace seafire {

/// Parses an OBJ only when it or one of its material libraries has changed, in this run or since an earlier.
class MeshCache {
public:
    /// A smaller file is parsed about as quickly as it would be found.
    static constexpr uintmax_t leastBytesForDisk = 1 << 19;

    explicit MeshCache(DiskCache disk = DiskCache()) : m_disk(std::move(disk)) {}

    Result<std::shared_ptr<const Mesh>> load(const Path& path);

    /// How many files it has had to parse.
    [[nodiscard]] int parsed() const { return m_parsed; }

private:
    struct Entry {
        std::string stamps; ///< Of the OBJ and its libraries, as they were when read.
        std::shared_ptr<const Mesh> mesh;
    };

    Result<Entry> fetch(const Path& path);

    DiskCache m_disk;
    std::map<Path, Entry> m_entries;
    int m_parsed = 0;
};

} // namespace seafire
