#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seafire {

/// UTF-8 without a byte order mark, from UTF-8 or either UTF-16.
std::string decodeText(std::string_view bytes);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A finite number that fills the whole text, with a decimal point whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// Letters, digits and underscores, not starting with a digit.
bool isIdentifier(std::string_view text);

/// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates);

/// The item whose `name` matches, or null.
template <typename Items>
auto findNamed(Items& items, std::string_view name) -> decltype(items.data()) {
    for (auto& item : items) {
        if (item.name == name) {
            return &item;
        }
    }
    return nullptr;
}

template <typename Items>
std::vector<std::string> namesOf(const Items& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) {
        names.push_back(item.name);
    }
    return names;
}

template <typename Item>
void appendMissing(std::vector<Item>& items, const Item& item) {
    if (std::find(items.begin(), items.end(), item) == items.end()) {
        items.push_back(item);
    }
}

} // namespace seafire
