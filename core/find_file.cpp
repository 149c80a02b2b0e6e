#include "core/find_file.h"

#include "core/text.h"

namespace seafire {
namespace fs = std::filesystem;
namespace {

/// The only entry of `folder` whose name is `name` in any letter case, or else that name as it is.
Path entryLike(const Path& folder, const Path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return folder / name;
    }
    const std::vector<Path> alike = entriesNamed(folder, name);
    return alike.size() == 1 ? alike.front() : folder / name;
}

/// Where Windows would look, which takes either slash and ignores letter case.
Path asOnWindows(Path folder, const std::string& name) {
    for (const Path& part : Path(replaced(name, "\\", "/"))) {
        folder = entryLike(folder, part);
    }
    return folder;
}

} // namespace

std::vector<Path> entriesNamed(const Path& folder, const Path& name) {
    const std::string wanted = lowerCase(name.string());
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder / ".", error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (lowerCase(entry->path().filename().string()) == wanted) {
            entries.push_back(folder / entry->path().filename());
        }
    }
    return entries;
}

Path findFile(const Path& folder, const std::string& name) {
    std::error_code ignored;
    if (fs::exists(folder / name, ignored)) {
        return folder / name;
    }
    if (Path lenient = asOnWindows(folder, name); fs::exists(lenient, ignored)) {
        return lenient;
    }
    for (const char* kind : {"meshes", "sounds"}) {
        Path shipped = shareFolder() / "data" / kind / name;
        if (!Path(name).has_parent_path() && fs::is_regular_file(shipped, ignored)) {
            return shipped;
        }
    }
    return folder / name;
}

} // namespace seafire
