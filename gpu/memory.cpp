#include "gpu/memory.h"

#include "core/platform.h"
#include "core/text.h"

#include <cmath>

namespace seafire {

Status checkRoom(size_t bytes, const Device& device) {
    constexpr double mebibyte = 1 << 20;
    double limit = 16 * 1024;
    if (device.software) {
        limit =
            std::min(limit, std::floor(static_cast<double>(platform::physicalMemoryBytes()) / 2 / mebibyte));
    }
    if (const char* chosen = std::getenv("SEAFIRE_GPU_MIB")) {
        const double given = parseNumber(chosen).value_or(0);
        if (given <= 0) {
            return failure(
                problem("gl.limit-setting", "SEAFIRE_GPU_MIB is \"%1\"; expected a number above 0", chosen));
        }
        limit = given;
    }
    if (const double needed = std::ceil(static_cast<double>(bytes) / mebibyte); needed > limit) {
        return failure(
            problem("gl.limit",
                    "needs %1 MiB of GPU memory; the limit is %2. Use fewer cells or particles, or a "
                    "smaller picture, or set SEAFIRE_GPU_MIB",
                    needed, limit));
    }
    return {};
}

} // namespace seafire
