#include "core/base64.h"

#include <cstdint>

namespace seafire {

std::string encodeBase64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        uint32_t bits = 0;
        for (size_t index = 0; index < 3; ++index) {
            bits = bits << 8 | (index < group.size() ? static_cast<uint8_t>(group[index]) : 0);
        }
        for (size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
        }
    }
    return text;
}

} // namespace seafire
