#pragma once

#include "core/files.h"

#include <optional>

namespace seafire {

/// seafire/scenes in platform::cacheFolder(). Empty if the user has none.
Path sceneCacheFolder();

/// Bytes kept between runs. All of it can be worked out again, so nothing here fails: what cannot be written
/// is not kept, and what is damaged is not found. Several threads and programs may share a folder.
class DiskCache {
public:
    static constexpr uintmax_t usualBytes = 1 << 30;

    explicit DiskCache(Path folder = sceneCacheFolder(), uintmax_t mostBytes = usualBytes)
        : m_folder(std::move(folder)), m_mostBytes(mostBytes) {}

    [[nodiscard]] std::optional<std::string> find(std::string_view key) const;
    /// Makes room by removing what has gone unused for longest.
    void keep(std::string_view key, std::string_view bytes) const;

private:
    [[nodiscard]] Path fileOf(std::string_view key) const;
    void trimTo(uintmax_t bytes) const;

    Path m_folder;
    uintmax_t m_mostBytes;
};

/// Sixteen bytes that stand for any number.
std::string digestOf(std::string_view bytes);

} // namespace seafire
