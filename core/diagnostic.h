#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seafire {

/// One thing that is wrong with a user's input or machine. The template and its arguments stay apart
/// so that the editor can translate the one without touching the others.
struct Diagnostic {
    std::string id;   ///< Stable and English, such as "value.range".
    std::string text; ///< English template in which %1 to %9 stand for the arguments.
    std::vector<std::string> arguments;
    std::string file;  ///< Empty when no file is at fault.
    std::string place; ///< "line 3, column 7", "flow.viscosity" or empty.
    std::string node;  ///< The node that should wear the message, if any.

    /// The template with its arguments filled in.
    [[nodiscard]] std::string message() const;
    /// "file: place: message", without the parts that are empty.
    [[nodiscard]] std::string describe() const;

    [[nodiscard]] Diagnostic at(std::string where) const;
    /// Blames a node, and its parameter or port when one is named.
    [[nodiscard]] Diagnostic on(const std::string& nodeId, const std::string& member = {}) const;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

template <typename T>
using Result = tl::expected<T, Diagnostics>;
using Status = Result<void>;

/// The shortest text that reads back as the same number, in any locale.
std::string formatNumber(double number);
std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// "line 3", for Diagnostic::place.
std::string linePlace(int64_t line);

template <typename... Arguments>
Diagnostic problem(std::string_view id, std::string_view text, const Arguments&... arguments) {
    const auto asText = [](const auto& argument) {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(argument)>>) {
            return formatNumber(static_cast<double>(argument));
        } else {
            return std::string(argument);
        }
    };
    static_cast<void>(asText);
    return {std::string(id), std::string(text), {asText(arguments)...}};
}

tl::unexpected<Diagnostics> failure(Diagnostic diagnostic);
tl::unexpected<Diagnostics> failure(Diagnostics diagnostics);
/// Also names `file` in each diagnostic that names none yet.
tl::unexpected<Diagnostics> failure(Diagnostics diagnostics, const std::string& file);

/// One line for each diagnostic.
std::string describe(const Diagnostics& diagnostics);

} // namespace seafire
