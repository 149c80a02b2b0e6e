#include "core/files.h"

#include "core/platform.h"
#include "core/text.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

namespace seafire {
namespace fs = std::filesystem;
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeToDisk(const Path& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.string().c_str(), "wbx");
    if (file == nullptr) {
        return lastError();
    }
    // Without the sync, a power cut could keep the rename and lose the bytes.
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && platform::syncToDisk(file);
    const std::error_code error = written ? std::error_code() : lastError();
    return std::fclose(file) != 0 && !error ? lastError() : error;
}

} // namespace

Result<std::string> readText(const Path& path, size_t maxBytes) {
    const auto unreadable = [&](const std::error_code& cause) {
        return failure({problem("file.read", "cannot be read: %1", cause.message())}, path.string());
    };
    std::error_code error;
    const uintmax_t size = fs::file_size(path, error);
    if (error) {
        return unreadable(error);
    }
    if (size > maxBytes) {
        return failure({problem("file.size", "is %1 bytes long; the limit is %2", size, maxBytes)},
                       path.string());
    }
    std::string bytes(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return unreadable(lastError());
    }
    return decodeText(bytes);
}

Status writeAtomically(const Path& path, std::string_view bytes) {
    std::error_code ignored;
    // Saving through a link replaces what it points to, not the link.
    const Path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
    const Path partial = target.parent_path() / (".seafire-" + std::to_string(std::random_device()()));

    std::error_code error = writeToDisk(partial, bytes);
    if (!error) {
        if (const fs::file_status old = fs::status(target, ignored); fs::is_regular_file(old)) {
            fs::permissions(partial, old.permissions(), ignored);
        }
        fs::rename(partial, target, error);
    }
    if (error) {
        fs::remove(partial, ignored);
        return failure({problem("file.write", "cannot be written: %1", error.message())}, path.string());
    }
    return {};
}

Status makeFolder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        return failure({problem("file.folder", "cannot be used as a folder: %1", error.message())},
                       folder.string());
    }
    return {};
}

std::vector<Path> filesUnder(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (extension.empty() ? entry->is_regular_file(ignored) : entry->path().extension() == extension) {
            files.push_back(entry->path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

Path shareFolder() {
    if (const char* chosen = std::getenv("SEAFIRE_SHARE")) {
        return chosen;
    }
    static const Path found = [] {
        // A library may lie one folder deeper than a program, under its architecture's name.
        const Path program = platform::programFile().parent_path().parent_path();
        const Path library = platform::moduleFile().parent_path().parent_path();
        for (const Path& prefix : {program, library, library.parent_path()}) {
            if (std::error_code ignored;
                prefix.is_absolute() && fs::exists(prefix / "share/seafire/data", ignored)) {
                return prefix / "share" / "seafire";
            }
        }
        return program / "share" / "seafire";
    }();
    return found;
}

} // namespace seafire
