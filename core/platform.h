#pragma once

#include "core/files.h"

#include <cstdio>

/// All that core asks of the operating system beyond the standard library.
namespace seafire::platform {

/// Parts the folders in a variable such as PATH.
#ifdef _WIN32
inline constexpr char listSeparator = ';';
#else
inline constexpr char listSeparator = ':';
#endif

/// The running program, and the program or shared library that holds this code.
Path programFile();
Path moduleFile();

/// Where the user's own data and caches go. Empty if there is no such place.
Path dataFolder();
Path cacheFolder();

/// Returns once what was written has reached the disk, or false with `errno` set.
bool syncToDisk(std::FILE* file);

/// Numbers that change whenever the file does, even if it keeps its size and its time of modification.
/// Empty if it is missing.
std::vector<int64_t> stampOf(const Path& file);

uint64_t physicalMemoryBytes();
bool errorsGoToTerminal();

} // namespace seafire::platform
