#include "core/liquids/optics_page.h"

#include "core/text.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <sstream>

namespace seafire {
namespace {

constexpr size_t maxPageBytes = 16 << 20;
/// How many coefficients formulas 1 to 9 have.
constexpr std::array<size_t, 9> formulaLengths = {17, 17, 17, 17, 11, 11, 6, 4, 6};

std::string lineOf(const YAML::Mark& mark, int below = 0) {
    return mark.is_null() ? "" : linePlace(mark.line + 1 + below);
}

std::string textOf(const YAML::Node& node) {
    return node && node.IsScalar() ? node.Scalar() : "";
}

std::vector<std::string> wordsIn(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// Pages mark their references up in HTML.
std::string plainText(const std::string& html) {
    std::string text;
    for (size_t i = 0; i < html.size(); ++i) {
        const bool tag = html[i] == '<' && (html[i + 1] == '/' || isIdentifier(html.substr(i + 1, 1)));
        if (const size_t end = tag ? html.find('>', i) : std::string::npos; end != std::string::npos) {
            text += html.compare(i, 3, "<br") == 0 ? " " : "";
            i = end;
        } else {
            text += html[i];
        }
    }
    return join(wordsIn(replaced(text, "&amp;", "&")), " ");
}

Result<std::vector<double>> numbersIn(const std::string& text, const std::string& place) {
    std::vector<double> numbers;
    for (const std::string& word : wordsIn(text)) {
        const std::optional<double> number = parseNumber(word);
        if (!number) {
            return failure(problem("optics.number",
                                   "\"%1\" is not a number: use a decimal point, and spaces between numbers",
                                   word.substr(0, 40))
                               .at(place));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

Result<Spectrum> readFormula(const YAML::Node& entry, int formula) {
    const std::string place = lineOf(entry.Mark());
    // Pages from before 2019 say "range".
    const auto range = numbersIn(textOf(entry[entry["range"] ? "range" : "wavelength_range"]), place);
    const auto coefficients = numbersIn(textOf(entry["coefficients"]), place);
    if (!range || !coefficients) {
        return failure(range ? coefficients.error() : range.error());
    }
    if (range->size() != 2 || range->front() <= 0 || range->front() > range->back()) {
        return failure(
            problem("optics.range", "a formula needs \"wavelength_range: LEAST GREATEST\", in micrometres")
                .at(place));
    }
    const size_t most = formulaLengths.at(formula - 1);
    if (coefficients->empty() || coefficients->size() > most) {
        return failure(problem("optics.coefficients", "formula %1 takes 1 to %2 coefficients, but has %3",
                               formula, most, coefficients->size())
                           .at(place));
    }
    return Spectrum{{range->front(), range->back()}, formula, *coefficients};
}

/// `columns` names those after the wavelength: "n", "k" or "nk".
Result<Spectrum> readColumn(const YAML::Node& entry, const std::string& columns, size_t column) {
    Spectrum table;
    const std::string text = textOf(entry["data"]);
    for (int line = 0; const std::string_view row : split(text, '\n')) {
        const std::string place = text.empty() ? "" : lineOf(entry["data"].Mark(), ++line);
        const auto numbers = numbersIn(std::string(row.substr(0, row.find('#'))), place);
        if (!numbers) {
            return failure(numbers.error());
        }
        if (numbers->empty()) {
            continue;
        }
        if (numbers->size() != columns.size() + 1 || numbers->front() <= 0) {
            return failure(problem("optics.row",
                                   "a row is a wavelength in micrometres and then %1, not \"%2\"",
                                   columns == "nk" ? "n, k" : columns, trimmed(row).substr(0, 60))
                               .at(place));
        }
        table.rows.push_back({numbers->front(), numbers->at(column + 1)});
    }
    if (table.rows.empty()) {
        return failure(
            problem("optics.rows", "a table needs rows under \"data: |\"").at(lineOf(entry.Mark())));
    }
    std::stable_sort(table.rows.begin(), table.rows.end(),
                     [](const auto& a, const auto& b) { return a[0] < b[0]; });
    table.micrometres = {table.rows.front()[0], table.rows.back()[0]};
    return table;
}

Status readEntry(const YAML::Node& entry, OpticsPage& page) {
    const std::string type = entry.IsMap() ? join(wordsIn(textOf(entry["type"])), " ") : "";
    const bool formula =
        type.starts_with("formula ") && type.size() == 9 && type.back() >= '1' && type.back() <= '9';
    if (!formula && type != "tabulated n" && type != "tabulated k" && type != "tabulated nk") {
        return failure(
            problem("optics.type", "the type \"%1\" is not formula 1 to 9, or tabulated n, k or nk", type)
                .at(lineOf(entry.Mark())));
    }
    const std::string columns = formula ? "n" : wordsIn(type).back();
    for (size_t column = 0; column < columns.size(); ++column) {
        std::optional<Spectrum>& spectrum = columns[column] == 'n' ? page.n : page.k;
        if (spectrum) {
            return failure(problem("optics.twice", "the page gives %1 twice", columns.substr(column, 1))
                               .at(lineOf(entry.Mark())));
        }
        Result<Spectrum> read =
            formula ? readFormula(entry, type.back() - '0') : readColumn(entry, columns, column);
        if (!read) {
            return failure(read.error());
        }
        spectrum = std::move(*read);
    }
    return {};
}

Result<OpticsPage> readPage(const YAML::Node& file) {
    if (!file.IsMap() || !file["DATA"] || !file["DATA"].IsSequence() || file["DATA"].size() == 0) {
        return failure(problem("optics.data", "not a RefractiveIndex.INFO page: it lists nothing under DATA. "
                                              "Save a page's full database record, which is a .yml file"));
    }
    OpticsPage page{plainText(textOf(file["REFERENCES"])), plainText(textOf(file["COMMENTS"]))};
    for (const auto& entry : file["DATA"]) {
        if (const Status read = readEntry(entry, page); !read) {
            return failure(read.error());
        }
    }
    return page;
}

} // namespace

Result<OpticsPage> parseOpticsPage(const std::string& yaml) {
    try {
        // Text copied from a browser can hold no-break spaces, and yaml-cpp takes no lone CR for a line's
        // end.
        return readPage(
            YAML::Load(replaced(replaced(replaced(yaml, "\u00a0", " "), "\r\n", "\n"), "\r", "\n")));
    } catch (const YAML::Exception& error) {
        return failure(problem("optics.syntax", "not valid YAML: %1", error.msg).at(lineOf(error.mark)));
    }
}

Result<OpticsPage> loadOpticsPage(const Path& path) {
    Result<OpticsPage> page = readText(path, maxPageBytes).and_then(parseOpticsPage);
    return page ? page : failure(page.error(), path.string());
}

} // namespace seafire
