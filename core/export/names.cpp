#include "core/export/names.h"

#include "core/diagnostic.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>

namespace seafire {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

std::vector<std::string> wordsOf(std::string_view title) {
    constexpr size_t mostLetters = 40;
    std::vector<std::string> words(1);
    for (size_t letters = 0; const char c : title) {
        const char lower = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        if (((lower >= 'a' && lower <= 'z') || isDigit(lower)) && letters++ < mostLetters) {
            words.back() += lower;
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

/// Windows keeps these for devices, whatever the extension.
bool isDeviceName(const std::string& word) {
    const bool numbered =
        word.size() == 4 && isDigit(word[3]) && (word.starts_with("com") || word.starts_with("lpt"));
    return numbered || word == "con" || word == "prn" || word == "aux" || word == "nul";
}

} // namespace

Names Names::from(std::string_view title, std::string_view fallback) {
    constexpr size_t longestTitle = 40;
    constexpr size_t hashDigits = 6;
    std::vector<std::string> words = wordsOf(title);
    if (words.empty() || isDigit(words[0][0]) || (words.size() == 1 && isDeviceName(words[0]))) {
        words.emplace(words.begin(), fallback);
    }
    const auto foreign = [](char c) { return static_cast<unsigned char>(c) > 127; };
    if (title.size() > longestTitle || std::any_of(title.begin(), title.end(), foreign)) {
        words.push_back(fingerprint(title).substr(0, hashDigits));
    }

    Names names{std::string(title), join(words, "_")};
    for (std::string& word : words) {
        word[0] = isDigit(word[0]) ? word[0] : static_cast<char>(word[0] - 'a' + 'A');
        names.pascal += word;
    }
    return names;
}

std::string fingerprint(std::string_view text) {
    const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace seafire
