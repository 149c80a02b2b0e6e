#include "core/media/csv.h"

#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

/// A comma is the last resort: in a file with semicolons or tabs it is the decimal mark.
char guessSeparator(std::string_view text) {
    constexpr size_t sampleBytes = 16384;
    constexpr int leastPerRow = 2;
    const std::vector<std::string_view> lines = split(text.substr(0, sampleBytes), '\n');
    const auto rowsWith = [&](char mark) {
        return std::count_if(lines.begin(), lines.end(), [&](std::string_view line) {
            return std::count(line.begin(), line.end(), mark) >= leastPerRow;
        });
    };
    for (const char mark : {';', '\t', '|'}) {
        if (rowsWith(mark) > 0 && 2 * rowsWith(mark) >= rowsWith(',')) {
            return mark;
        }
    }
    return ',';
}

/// A spreadsheet's "#N/A", "#DIV/0!" or "####" is a cell that went wrong, and must not hide its row.
bool startsComment(const CsvRow& row) {
    const std::string& cell = row.cells.front();
    const bool faulty = std::any_of(row.cells.begin(), row.cells.end(), CsvTable::number) &&
                        cell.size() > 2 &&
                        cell.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ#/0!?") == std::string::npos;
    return cell.starts_with('#') && !faulty;
}

void addRow(CsvTable& table, CsvRow row) {
    for (std::string& cell : row.cells) {
        cell = std::string(trimmed(replaced(cell, "\u00A0", " ")));
    }
    const bool blank =
        std::all_of(row.cells.begin(), row.cells.end(), [](const std::string& c) { return c.empty(); });
    if (!blank && !startsComment(row)) {
        table.rows.push_back(std::move(row));
    }
}

} // namespace

std::optional<double> CsvTable::number(std::string_view cell) {
    return parseNumber(replaced(replaced(std::string(cell), ",", "."), "\u2212", "-"));
}

CsvTable parseCsv(std::string_view text) {
    std::string plain;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i, 2) != "\r\n") {
            plain += text[i] == '\r' ? '\n' : text[i];
        }
    }
    plain += '\n';

    CsvTable table{guessSeparator(plain)};
    int line = 1;
    CsvRow row{line, {""}};
    bool quoted = false;
    for (size_t i = 0; i < plain.size(); ++i) {
        const char letter = plain[i];
        line += letter == '\n' ? 1 : 0;
        if (quoted && letter == '"' && plain[i + 1] == '"') {
            row.cells.back() += plain[++i];
        } else if (letter == '"' && (quoted || trimmed(row.cells.back()).empty())) {
            quoted = !quoted;
        } else if (!quoted && letter == table.separator) {
            row.cells.emplace_back();
        } else if (letter == '\n' && (!quoted || i + 1 == plain.size())) {
            addRow(table, std::move(row));
            row = {line, {""}};
        } else {
            row.cells.back() += letter;
        }
    }
    return table;
}

} // namespace seafire
