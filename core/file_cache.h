#pragma once

#include "core/files.h"

#include <map>
#include <memory>

namespace seafire {

/// Loads files through `Read`, reading one again only when it has changed.
template <typename T, Result<T> (*Read)(const Path&)>
class FileCache {
public:
    Result<std::shared_ptr<const T>> load(const Path& path) {
        std::error_code missing;
        // Reading a pipe or a device might never end.
        if (std::filesystem::is_other(path, missing)) {
            return failure({problem("file.kind", "is not an ordinary file")}, path.string());
        }
        const auto modified = std::filesystem::last_write_time(path, missing);
        Entry& entry = m_entries[path];
        if (missing || !entry.contents || entry.modified != modified) {
            Result<T> contents = Read(path);
            if (!contents) {
                return failure(contents.error(), path.string());
            }
            entry = {modified, std::make_shared<const T>(std::move(*contents))};
        }
        return entry.contents;
    }

private:
    struct Entry {
        std::filesystem::file_time_type modified;
        std::shared_ptr<const T> contents;
    };

    std::map<Path, Entry> m_entries;
};

} // namespace seafire
