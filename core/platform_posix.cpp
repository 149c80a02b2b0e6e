#ifndef _WIN32

#include "core/platform.h"

#include <dlfcn.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace seafire::platform {
namespace {

Path xdgFolder(const char* variable, const char* belowHome) {
    for (const auto& [name, below] : {std::pair(variable, ""), std::pair("HOME", belowHome)}) {
        if (const char* folder = std::getenv(name); folder != nullptr && Path(folder).is_absolute()) {
            return Path(folder) / below;
        }
    }
    return {};
}

} // namespace

Path programFile() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

Path moduleFile() {
    static const char anchor = 0;
    Dl_info module{};
    std::error_code ignored;
    return dladdr(&anchor, &module) != 0 ? std::filesystem::canonical(module.dli_fname, ignored) : Path();
}

Path dataFolder() {
    if (Path folder = xdgFolder("XDG_DATA_HOME", ".local/share"); !folder.empty()) {
        return folder;
    }
    // An empty path would load nodes from whatever folder the program was started in.
    const passwd* user = getpwuid(getuid());
    return Path("/") / (user != nullptr ? user->pw_dir : "") / ".local/share";
}

Path cacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

bool syncToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

std::vector<int64_t> stampOf(const Path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0) {
        return {};
    }
    return {static_cast<int64_t>(status.st_ino),
            status.st_size,
            status.st_mtim.tv_sec,
            status.st_mtim.tv_nsec,
            status.st_ctim.tv_sec,
            status.st_ctim.tv_nsec};
}

uint64_t physicalMemoryBytes() {
    return static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace seafire::platform

#endif
