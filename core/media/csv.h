#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seafire {

struct CsvRow {
    int line = 0;                   ///< Where it starts in the file, from 1.
    std::vector<std::string> cells; ///< Unquoted and trimmed.
};

struct CsvTable {
    char separator = ',';
    std::vector<CsvRow> rows; ///< Without blank rows and # comments.

    /// A cell as a number, with a decimal point or a decimal comma.
    [[nodiscard]] static std::optional<double> number(std::string_view cell);
};

/// Splits text at whichever of comma, semicolon, tab and bar its rows use.
CsvTable parseCsv(std::string_view text);

} // namespace seafire
