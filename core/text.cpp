#include "core/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace seafire {
namespace {

void appendUtf8(std::string& text, char32_t code) {
    const int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    const char32_t lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
    text += static_cast<char>(lead | code >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
    }
}

std::string decodeUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](size_t i) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if ((code & 0xFC00) == 0xD800 && i + 3 < bytes.size()) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(i) & 0x3FF));
        }
        appendUtf8(text, code);
    }
    return text;
}

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t substitution = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({substitution, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string decodeText(std::string_view bytes) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    std::string text(bytes);
    // Without a mark, a zero beside the first letter gives UTF-16 away.
    if (bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0')) {
        text = decodeUtf16(bytes, false);
    } else if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0')) {
        text = decodeUtf16(bytes, true);
    }
    if (text.starts_with(utf8Mark)) {
        text.erase(0, utf8Mark.size());
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter += 'a' - 'A';
        }
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

bool isIdentifier(std::string_view text) {
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    return !text.empty() && isLetter(text.front()) && std::all_of(text.begin(), text.end(), [&](char c) {
        return isLetter(c) || (c >= '0' && c <= '9');
    });
}

std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates) {
    std::optional<std::string> closest;
    size_t best = std::min<size_t>(word.size() / 3 + 2, 4);
    for (const std::string& candidate : candidates) {
        // Comparing takes the product of the lengths, and no name that people type is this long.
        if (constexpr size_t longestWord = 100; std::max(word.size(), candidate.size()) > longestWord) {
            continue;
        }
        const size_t distance = editDistance(lowerCase(word), lowerCase(candidate));
        if (distance < best) {
            best = distance;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace seafire
