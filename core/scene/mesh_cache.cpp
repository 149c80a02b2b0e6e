#include "core/scene/mesh_cache.h"

#include "core/platform.h"
#include "core/scene/archive.h"

namespace seafire {

/// A mesh on disk.
struct StampedMesh {
    std::string stamps;
    Mesh mesh;
};

template <typename Archive>
void members(Archive& archive, Diagnostic& warning) {
    archive(warning.id, warning.text, warning.arguments, warning.file, warning.place);
}

template <typename Archive>
void members(Archive& archive, StampedMesh& stamped) {
    // These bindings stop compiling when a member is added, which would otherwise be lost.
    auto& [origin, positions, colors, triangles, diffuse, normals, cornerNormals, least, greatest, area,
           report, libraries] = stamped.mesh;
    auto& [objects, faces, polygons, degenerate, open, nonManifold, materials, warnings] = report;
    archive(stamped.stamps, origin, positions, colors, triangles, diffuse, normals, cornerNormals, least,
            greatest, area, libraries);
    archive(objects, faces, polygons, degenerate, open, nonManifold, materials, warnings);
}

namespace {

std::string stampOf(const Path& path) {
    return archived(platform::stampOf(path));
}

std::string libraryStamps(const Mesh& mesh) {
    std::string stamps;
    for (const std::string& library : mesh.libraries) {
        stamps += stampOf(library);
    }
    return stamps;
}

} // namespace

Result<std::shared_ptr<const Mesh>> MeshCache::load(const Path& path) {
    if (const auto known = m_entries.find(path);
        known != m_entries.end() &&
        known->second.stamps == stampOf(path) + libraryStamps(*known->second.mesh)) {
        return known->second.mesh;
    }
    return fetch(path).map([&](const Entry& entry) { return (m_entries[path] = entry).mesh; });
}

Result<MeshCache::Entry> MeshCache::fetch(const Path& path) {
    std::error_code error;
    // The libraries' names are kept, and must hold in any working folder.
    const Path absolute = std::filesystem::absolute(path, error);
    const bool large = std::filesystem::file_size(path, error) >= leastBytesForDisk && !error;
    const std::string key = "mesh 1\n" + absolute.string();
    // Taken first, so that a file that changes while it is read is read again.
    const std::string stamp = stampOf(path);

    std::optional<StampedMesh> kept = large ? unarchived<StampedMesh>(m_disk.find(key)) : std::nullopt;
    if (!kept || kept->stamps != stamp + libraryStamps(kept->mesh)) {
        ++m_parsed;
        Result<Mesh> mesh = loadMesh(path);
        if (!mesh) {
            return failure(mesh.error());
        }
        for (std::string& library : mesh->libraries) {
            library = std::filesystem::absolute(library, error).string();
        }
        kept = {stamp + libraryStamps(*mesh), std::move(*mesh)};
        if (large) {
            m_disk.keep(key, archived(*kept));
        }
    }
    return Entry{kept->stamps, std::make_shared<const Mesh>(std::move(kept->mesh))};
}

} // namespace seafire
