#include "core/diagnostic.h"

#include <fmt/core.h>

namespace seafire {

std::string formatNumber(double number) {
    return fmt::format("{}", number);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            joined += separator;
        }
        joined += part;
    }
    return joined;
}

std::string linePlace(int64_t line) {
    return "line " + std::to_string(line);
}

/// In one pass, so that an argument holding "%2" stays text.
std::string Diagnostic::message() const {
    std::string filled;
    for (size_t i = 0; i < text.size(); ++i) {
        const bool marker = text[i] == '%' && i + 1 < text.size();
        const size_t index = marker ? static_cast<size_t>(text[i + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            filled += arguments[index];
            ++i;
        } else {
            filled += text[i];
        }
    }
    return filled;
}

std::string Diagnostic::describe() const {
    std::vector<std::string> parts = {file, place, message()};
    std::erase(parts, "");
    return join(parts, ": ");
}

Diagnostic Diagnostic::at(std::string where) const {
    Diagnostic placed = *this;
    placed.place = std::move(where);
    return placed;
}

Diagnostic Diagnostic::on(const std::string& nodeId, const std::string& member) const {
    Diagnostic placed = at(member.empty() ? nodeId : nodeId + "." + member);
    placed.node = nodeId;
    return placed;
}

tl::unexpected<Diagnostics> failure(Diagnostic diagnostic) {
    return failure(Diagnostics{std::move(diagnostic)});
}

tl::unexpected<Diagnostics> failure(Diagnostics diagnostics) {
    return tl::make_unexpected(std::move(diagnostics));
}

tl::unexpected<Diagnostics> failure(Diagnostics diagnostics, const std::string& file) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.file.empty()) {
            diagnostic.file = file;
        }
    }
    return failure(std::move(diagnostics));
}

std::string describe(const Diagnostics& diagnostics) {
    std::vector<std::string> lines;
    lines.reserve(diagnostics.size());
    for (const Diagnostic& diagnostic : diagnostics) {
        lines.push_back(diagnostic.describe());
    }
    return join(lines, "\n");
}

} // namespace seafire
