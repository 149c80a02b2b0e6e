#include "core/disk_cache.h"

#include "core/platform.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace seafire {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".cached";
constexpr size_t digestBytes = sizeof(XXH128_hash_t);

} // namespace

Path sceneCacheFolder() {
    const Path caches = platform::cacheFolder();
    return caches.empty() ? caches : caches / "seafire" / "scenes";
}

std::string digestOf(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {reinterpret_cast<const char*>(&hash), sizeof hash};
}

Path DiskCache::fileOf(std::string_view key) const {
    // Another version may lay its bytes out differently, or work out other ones.
    const std::string versioned = SEAFIRE_VERSION "\n" + std::string(key);
    const XXH128_hash_t hash = XXH3_128bits(versioned.data(), versioned.size());
    return m_folder / fmt::format("{:016x}{:016x}{}", hash.high64, hash.low64, extension);
}

std::optional<std::string> DiskCache::find(std::string_view key) const {
    const Path file = fileOf(key);
    std::error_code error;
    const uintmax_t size = m_folder.empty() ? 0 : fs::file_size(file, error);
    if (error || size < digestBytes || size > m_mostBytes) {
        return std::nullopt;
    }
    std::string digest(digestBytes, '\0');
    std::string bytes(size - digestBytes, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(digest.data(), digestBytes).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (!stream || digest != digestOf(bytes)) {
        return std::nullopt;
    }
    fs::last_write_time(file, fs::file_time_type::clock::now(), error);
    return bytes;
}

void DiskCache::keep(std::string_view key, std::string_view bytes) const {
    if (m_folder.empty() || bytes.size() + digestBytes > m_mostBytes || !makeFolder(m_folder)) {
        return;
    }
    trimTo(m_mostBytes - bytes.size() - digestBytes);
    // The digest catches what a power cut leaves, so there is no need to wait for the disk. What a crash
    // leaves has the extension, and so is trimmed in its turn.
    const Path partial = m_folder / fmt::format("partial-{}{}", std::random_device()(), extension);
    std::ofstream stream(partial, std::ios::binary);
    stream << digestOf(bytes) << bytes;
    stream.close();
    std::error_code ignored;
    if (stream) {
        fs::rename(partial, fileOf(key), ignored);
    }
    fs::remove(partial, ignored);
}

void DiskCache::trimTo(uintmax_t bytes) const {
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, Path>> files;
    for (const Path& file : filesUnder(m_folder, extension)) {
        files.emplace_back(fs::last_write_time(file, error), file);
    }
    std::sort(files.rbegin(), files.rend());
    uintmax_t total = 0;
    for (const auto& [used, file] : files) {
        const uintmax_t size = fs::file_size(file, error);
        total += error ? 0 : size;
        if (total > bytes) {
            fs::remove(file, error);
        }
    }
}

} // namespace seafire
