#include "core/tracking/track.h"

#include "core/media/csv.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <queue>

namespace seafire {
namespace {

constexpr size_t maxTrackBytes = 256 << 20;

enum Column : size_t { Time, Id, X, Y, Depth, Radius, Force, Red, Green, Blue, ColumnCount };
constexpr size_t requiredColumns = Radius;

struct ColumnType {
    std::string_view name;
    std::string_view alias;
    std::string_view unit;
    double min;
    double max;
};

constexpr std::array<ColumnType, ColumnCount> columnTypes = {{{"time", "t", "s", -1e9, 1e9},
                                                              {"id", "name", "", 0, 0},
                                                              {"x", "x", "m", -1e6, 1e6},
                                                              {"y", "y", "m", -1e6, 1e6},
                                                              {"depth", "depth", "m", -1e6, 1e6},
                                                              {"radius", "radius", "m", 0, 1000},
                                                              {"force", "force", "", 0, 10},
                                                              {"red", "r", "", 0, 1000},
                                                              {"green", "g", "", 0, 1000},
                                                              {"blue", "b", "", 0, 1000}}};

/// For each column, its position in a row.
using Layout = std::array<std::optional<size_t>, ColumnCount>;

bool isData(const CsvRow& row) {
    return row.cells.size() >= requiredColumns &&
           std::count_if(row.cells.begin(), row.cells.end(), CsvTable::number) >= 3;
}

/// Only Seafire's own units may be passed over.
bool isUnits(const CsvRow& row) {
    return std::all_of(row.cells.begin(), row.cells.end(), [](std::string cell) {
        std::erase_if(cell,
                      [](char c) { return std::string_view("()[]-").find(c) != std::string_view::npos; });
        return cell.empty() || cell == "s" || cell == "m";
    });
}

/// A heading is a name, perhaps with its unit: "time", "Time (s)" or "time_s".
Result<Layout> readHeader(const CsvRow& row) {
    Layout layout;
    for (size_t cell = 0; cell < row.cells.size(); ++cell) {
        const std::string heading = lowerCase(row.cells[cell]);
        const std::string name = heading.substr(0, heading.find_first_of(" _(["));
        std::string unit = heading.substr(name.size());
        std::erase_if(unit,
                      [](char c) { return std::string_view(" _()[]").find(c) != std::string_view::npos; });
        for (size_t column = 0; column < ColumnCount; ++column) {
            const ColumnType& type = columnTypes[column];
            if (name != type.name && name != type.alias) {
                continue;
            }
            if (layout[column] || (!unit.empty() && unit != type.unit)) {
                return failure(problem("track.heading",
                                       "the heading \"%1\" is unclear: give %2 once, with times in "
                                       "seconds and lengths in metres",
                                       row.cells[cell], type.name)
                                   .at(linePlace(row.line)));
            }
            layout[column] = cell;
        }
    }
    for (size_t column = 0; column < requiredColumns; ++column) {
        if (!layout[column]) {
            return failure(problem("track.column",
                                   "the header has no \"%1\" column; a track needs time, id, x, y "
                                   "and depth",
                                   columnTypes[column].name)
                               .at(linePlace(row.line)));
        }
    }
    return layout;
}

Result<Track::Sample> readSample(const CsvRow& row, const Layout& layout) {
    std::array<std::optional<double>, ColumnCount> numbers;
    for (size_t column = 0; column < ColumnCount; ++column) {
        const ColumnType& type = columnTypes[column];
        const std::string cell =
            layout[column] < row.cells.size() && layout[column] ? row.cells[*layout[column]] : "";
        if (cell.empty() && column < requiredColumns) {
            return failure(problem("track.empty", "%1 is missing", type.name).at(linePlace(row.line)));
        }
        if (cell.empty() || column == Id) {
            continue;
        }
        numbers[column] = CsvTable::number(cell);
        if (!numbers[column] || *numbers[column] < type.min || *numbers[column] > type.max) {
            return failure(problem("track.number", "%1 is \"%2\"; expected a number from %3 to %4", type.name,
                                   cell, type.min, type.max)
                               .at(linePlace(row.line)));
        }
    }
    Track::Sample sample{*numbers[Time],
                         {*numbers[X], *numbers[Y]},
                         static_cast<float>(*numbers[Depth]),
                         numbers[Radius],
                         numbers[Force]};
    if (numbers[Red] || numbers[Green] || numbers[Blue]) {
        sample.color = {numbers[Red].value_or(0), numbers[Green].value_or(0), numbers[Blue].value_or(0)};
    }
    return sample;
}

void assignSlots(Track& track) {
    // Longer than any step, so that the last step of one object is never the first of the next.
    constexpr double restSeconds = 0.25;
    std::stable_sort(track.objects.begin(), track.objects.end(), [](const auto& a, const auto& b) {
        return a.samples.front().seconds < b.samples.front().seconds;
    });
    using Vacancy = std::pair<double, int>;
    std::priority_queue<Vacancy, std::vector<Vacancy>, std::greater<>> vacancies;
    for (Track::Object& object : track.objects) {
        if (!vacancies.empty() && vacancies.top().first < object.samples.front().seconds) {
            object.slot = vacancies.top().second;
            vacancies.pop();
        } else {
            object.slot = track.slotCount++;
        }
        vacancies.emplace(object.samples.back().seconds + restSeconds, object.slot);
        track.endSeconds = std::max(track.endSeconds, object.samples.back().seconds);
    }
}

} // namespace

Result<Track> parseTrack(std::string_view text) {
    const CsvTable table = parseCsv(text);
    const auto first = std::find_if(table.rows.begin(), table.rows.end(), isData);
    if (first == table.rows.end()) {
        return failure(problem("track.no-rows", "has no rows of time, id, x, y and depth"));
    }
    // The header is the last wide row above the data that is no row of units. Above it is a title.
    const auto header =
        std::find_if(std::make_reverse_iterator(first), table.rows.rend(), [](const CsvRow& row) {
            return std::count_if(row.cells.begin(), row.cells.end(),
                                 [](const std::string& c) { return !c.empty(); }) >= 4 &&
                   !CsvTable::number(row.cells.front()) && !isUnits(row);
        });
    const bool headed = header != table.rows.rend();
    const Result<Layout> layout = headed ? readHeader(*header) : Layout{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    if (!layout) {
        return failure(layout.error());
    }

    Track track;
    std::map<std::string, std::pair<std::string, size_t>> objectOf; ///< By its id in lower case.
    for (auto row = headed ? header.base() : first; row != table.rows.end(); ++row) {
        if (isUnits(*row)) {
            continue;
        }
        const size_t width = headed ? header->cells.size() : ColumnCount;
        if (row->cells.size() > width && !row->cells[width].empty()) {
            return failure(problem("track.wide",
                                   "has more than %1 cells; with decimal commas, separate cells by "
                                   "semicolons",
                                   width)
                               .at(linePlace(row->line)));
        }
        const Result<Track::Sample> sample = readSample(*row, *layout);
        if (!sample) {
            return failure(sample.error());
        }
        const std::string& id = row->cells[*(*layout)[Id]];
        const auto [entry, isNew] = objectOf.try_emplace(lowerCase(id), id, track.objects.size());
        const auto& [spelling, object] = entry->second;
        if (spelling != id) {
            return failure(problem("track.case",
                                   "the ids \"%1\" and \"%2\" differ only in letter case; spell one object "
                                   "alike, or rename the other",
                                   spelling, id)
                               .at(linePlace(row->line)));
        }
        (isNew ? track.objects.emplace_back() : track.objects[object]).samples.push_back(*sample);
    }
    for (Track::Object& object : track.objects) {
        std::stable_sort(object.samples.begin(), object.samples.end(),
                         [](const auto& a, const auto& b) { return a.seconds < b.seconds; });
    }
    assignSlots(track);
    return track;
}

std::string formatPointerTrack(const std::map<int64_t, glm::vec2>& positions, double stepSeconds,
                               double depth) {
    std::string csv = "time,id,x,y,depth";
    int stroke = 0;
    for (const auto& [step, position] : positions) {
        // Rows lie a little before their steps, so that rounding can neither drop a step nor add one.
        constexpr double early = 1e-5;
        stroke += positions.contains(step - 1) ? 0 : 1;
        csv += fmt::format("\n{:.10f},{},{:.5f},{:.5f},{}", (static_cast<double>(step) - early) * stepSeconds,
                           stroke, position.x, position.y, depth);
    }
    return csv;
}

Result<Track> loadTrack(const Path& path) {
    return readText(path, maxTrackBytes).and_then(parseTrack);
}

} // namespace seafire
