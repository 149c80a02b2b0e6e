#ifdef _WIN32

#include "core/platform.h"

#include <io.h>
#include <windows.h>

namespace seafire::platform {
namespace {

Path fileOf(HMODULE module) {
    constexpr DWORD longestPath = 32768;
    std::wstring name(longestPath, L'\0');
    name.resize(GetModuleFileNameW(module, name.data(), longestPath));
    return name;
}

} // namespace

Path programFile() {
    return fileOf(nullptr);
}

Path moduleFile() {
    static const wchar_t anchor = 0;
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       &anchor, &module);
    return fileOf(module);
}

Path dataFolder() {
    const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
    return folder != nullptr ? folder : Path();
}

Path cacheFolder() {
    return dataFolder().empty() ? Path() : dataFolder() / "cache";
}

bool syncToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

std::vector<int64_t> stampOf(const Path& file) {
    HANDLE handle = CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return {};
    }
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
    GetFileSizeEx(handle, &size);
    CloseHandle(handle);
    return {size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart};
}

uint64_t physicalMemoryBytes() {
    MEMORYSTATUSEX status{sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

} // namespace seafire::platform

#endif
