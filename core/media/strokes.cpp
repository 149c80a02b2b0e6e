#include "core/media/strokes.h"

#include "core/text.h"

#include <cmath>

namespace seafire {
namespace {

std::optional<Stroke> parseStroke(std::string_view line) {
    constexpr double farthest = 1e4;
    std::vector<std::string_view> words = split(line, ' ');
    std::erase(words, "");
    if (words.size() < 4 || words.size() % 2 != 0 || (words[0] != "paint" && words[0] != "erase")) {
        return std::nullopt;
    }
    Numbers numbers;
    for (size_t index = 1; index < words.size(); ++index) {
        const std::optional<double> number = parseNumber(words[index]);
        if (!number || std::abs(*number) > farthest) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    Stroke stroke{numbers[0], words[0] == "erase"};
    for (size_t index = 1; index < numbers.size(); index += 2) {
        stroke.points.push_back({numbers[index], numbers[index + 1]});
    }
    return stroke.radius > 0 ? std::optional(stroke) : std::nullopt;
}

} // namespace

Result<std::vector<Stroke>> parseStrokes(std::string_view text) {
    std::vector<Stroke> strokes;
    for (int number = 0; const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty()) {
            continue;
        }
        const std::optional<Stroke> stroke = parseStroke(trimmed(line));
        if (!stroke) {
            return failure(problem("strokes.line",
                                   "stroke %1 is not \"paint\" or \"erase\", a radius, and pairs of x and y",
                                   number));
        }
        strokes.push_back(*stroke);
    }
    return strokes;
}

std::string formatStrokes(const std::vector<Stroke>& strokes) {
    constexpr double perMetre = 1e4;
    const auto word = [](double metres) {
        return " " + formatNumber(std::round(metres * perMetre) / perMetre);
    };
    std::vector<std::string> lines;
    for (const Stroke& stroke : strokes) {
        std::string& line = lines.emplace_back(stroke.erases ? "erase" : "paint");
        line += word(std::max(stroke.radius, 1 / perMetre));
        for (const auto& [x, y] : stroke.points) {
            line += word(x) + word(y);
        }
    }
    return join(lines, "\n");
}

} // namespace seafire
