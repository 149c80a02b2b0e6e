#include "core/json.h"
#include "core/profile/capture.h"

#include <cmath>

namespace seafire {
namespace {

constexpr auto required = JsonReader::Need::Required;
constexpr size_t numbersPerStep = 4;
constexpr size_t numbersPerSlice = 5;
constexpr double largestWhole = 1e15;

/// To the nanosecond, which keeps files short. JSON writes an `untimed` figure as null.
Json rounded(double milliseconds) {
    constexpr double perMs = 1e6;
    return std::round(milliseconds * perMs) / perMs;
}

/// Each step is a row: its number, start, GPU and CPU time, and then the five numbers of each slice.
Json stepsToJson(const std::vector<StepTiming>& steps) {
    Json rows = Json::array();
    for (const StepTiming& step : steps) {
        Json row = {step.step, rounded(step.startMs - steps.front().startMs), rounded(step.gpuMs),
                    rounded(step.cpuMs)};
        for (const Slice& slice : step.slices) {
            row.insert(row.end(), {slice.stage, rounded(slice.cpuStartMs), rounded(slice.cpuEndMs),
                                   rounded(slice.gpuStartMs), rounded(slice.gpuEndMs)});
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

template <typename Sample>
Json rasterToJson(const Raster<Sample>& raster) {
    return {{"width", raster.size.x},
            {"height", raster.size.y},
            {"channels", raster.channels},
            {"samples", raster.samples}};
}

Json runToJson(const ProfileRun& run) {
    Json stages = Json::array();
    for (const StageFacts& stage : run.stages) {
        stages.push_back({{"name", stage.name},
                          {"node", stage.node},
                          {"nodes", stage.nodes},
                          {"subsystem", stage.subsystem},
                          {"dispatches", stage.dispatches},
                          {"bytes_moved", stage.bytesMoved},
                          {"memory_bytes", stage.memoryBytes},
                          {"writes", stage.writes}});
    }
    return {{"label", run.label},
            {"device", run.device},
            {"software", run.software},
            {"pipeline", run.pipeline},
            {"memory_bytes", run.memoryBytes},
            {"divergence_rms", run.divergenceRms.value_or(untimed)},
            {"residual", run.residual.value_or(untimed)},
            {"stages", stages},
            {"totals", stepsToJson(run.totals)},
            {"steps", stepsToJson(run.steps)},
            {"velocity", rasterToJson(run.velocity)},
            {"picture", rasterToJson(run.picture)}};
}

/// Null is `untimed`. Nothing, if the list holds anything but that and numbers.
std::optional<Numbers> numbersIn(const Json& list) {
    Numbers numbers;
    for (const Json& item : list) {
        if (!item.is_null() && !(item.is_number() && std::abs(item.get<double>()) < largestWhole)) {
            return std::nullopt;
        }
        numbers.push_back(item.is_null() ? untimed : item.get<double>());
    }
    return list.is_array() ? std::optional(numbers) : std::nullopt;
}

std::optional<StepTiming> stepFrom(const Json& row, const std::vector<StageFacts>& stages) {
    const Numbers numbers = numbersIn(row).value_or(Numbers());
    if (numbers.size() % numbersPerSlice != numbersPerStep || std::isnan(numbers[0])) {
        return std::nullopt;
    }
    StepTiming step{static_cast<int64_t>(numbers[0]), numbers[1], numbers[2], numbers[3]};
    for (const StageFacts& stage : stages) {
        step.stages.push_back({stage.name, stage.node, stage.dispatches});
    }
    for (size_t first = numbersPerStep; first < numbers.size(); first += numbersPerSlice) {
        if (!(numbers[first] >= 0 && numbers[first] < static_cast<double>(stages.size()))) {
            return std::nullopt;
        }
        const Slice slice{static_cast<int>(numbers[first]), numbers[first + 1], numbers[first + 2],
                          numbers[first + 3], numbers[first + 4]};
        step.stages[slice.stage].cpuMs += slice.cpuEndMs - slice.cpuStartMs;
        step.stages[slice.stage].gpuMs += slice.gpuEndMs - slice.gpuStartMs;
        step.slices.push_back(slice);
    }
    // Each stage ran at least once, which also bounds the memory that a short file can ask for.
    return step.slices.size() >= stages.size() ? std::optional(step) : std::nullopt;
}

std::vector<StepTiming> readSteps(JsonReader& reader, const std::string& key,
                                  const std::vector<StageFacts>& stages) {
    std::vector<StepTiming> steps;
    for (const Json& row : reader.list(key)) {
        std::optional<StepTiming> step = stepFrom(row, stages);
        if (!step) {
            reader.report(key, problem("capture.step", "row %1 is not a step with slices of the run's stages",
                                       steps.size() + 1));
            break;
        }
        steps.push_back(std::move(*step));
    }
    return steps;
}

size_t readCount(JsonReader& reader, const std::string& key, double most = largestWhole) {
    const double count = reader.number(key, 0);
    if (count < 0 || count > most) {
        reader.report(key, problem("capture.count", "expected a number from 0 to %1", most));
        return 0;
    }
    return static_cast<size_t>(count);
}

template <typename Sample>
Raster<Sample> readRaster(JsonReader& run, const std::string& key, int channels, Diagnostics& problems) {
    constexpr double longestSide = 1024;
    JsonReader reader(run.object(key), key, problems);
    const glm::ivec2 size(readCount(reader, "width", longestSide), readCount(reader, "height", longestSide));
    const Numbers samples = numbersIn(reader.list("samples")).value_or(Numbers());
    if (samples.size() != static_cast<size_t>(size.x) * size.y * channels) {
        run.report(key, problem("capture.raster", "expected %1 samples for each of %2 by %3 cells", channels,
                                size.x, size.y));
    }
    if (samples.empty() || !problems.empty()) {
        return {};
    }
    Raster<Sample> raster(size, channels);
    for (size_t index = 0; index < samples.size(); ++index) {
        const double sample = std::isnan(samples[index]) ? 0 : samples[index];
        raster.samples[index] =
            static_cast<Sample>(std::is_integral_v<Sample> ? std::clamp(sample, 0.0, 255.0) : sample);
    }
    return raster;
}

ProfileRun readRun(JsonReader& reader, Diagnostics& problems) {
    constexpr double mostDispatches = 1e6;
    ProfileRun run{reader.text("label", required), reader.text("device", required), reader.flag("software"),
                   reader.text("pipeline"), readCount(reader, "memory_bytes")};
    reader.each("stages", [&](JsonReader& stage) {
        run.stages.push_back(
            {stage.text("name", required), stage.text("node"), stage.texts("nodes"), stage.text("subsystem"),
             static_cast<int>(readCount(stage, "dispatches", mostDispatches)),
             readCount(stage, "bytes_moved"), readCount(stage, "memory_bytes"), stage.texts("writes")});
    });
    const auto figure = [&](const char* key) {
        const Json* number = reader.member(key);
        return number != nullptr && number->is_number() ? std::optional(number->get<double>()) : std::nullopt;
    };
    run.totals = readSteps(reader, "totals", {});
    run.steps = readSteps(reader, "steps", run.stages);
    run.divergenceRms = figure("divergence_rms");
    run.residual = figure("residual");
    run.velocity = readRaster<float>(reader, "velocity", 2, problems);
    run.picture = readRaster<uint8_t>(reader, "picture", 4, problems);
    return run;
}

} // namespace

std::string formatCapture(const Capture& capture) {
    Json file = {{"format", "seafire-capture"}, {"version", captureFormatVersion}, {"runs", Json::array()}};
    for (const ProfileRun& run : capture) {
        file["runs"].push_back(runToJson(run));
    }
    return compactJson(file) + "\n";
}

Result<Capture> parseCapture(std::string_view text) {
    const Result<Json> json = parseJson(text);
    if (const Status known = json.and_then([](const Json& file) {
            return checkFileFormat(file, "seafire-capture", "capture", captureFormatVersion);
        });
        !known) {
        return failure(known.error());
    }
    Diagnostics problems;
    JsonReader file(*json, "", problems);
    Capture capture;
    file.each("runs", [&](JsonReader& reader) { capture.push_back(readRun(reader, problems)); });
    if (problems.empty() && capture.empty()) {
        return failure(problem("capture.empty", "holds no runs"));
    }
    return problems.empty() ? Result<Capture>(std::move(capture)) : failure(problems);
}

Result<Capture> loadCapture(const Path& path) {
    constexpr size_t maxBytes = size_t{512} << 20;
    Result<Capture> capture = readText(path, maxBytes).and_then(parseCapture);
    if (!capture) {
        return failure(capture.error(), path.string());
    }
    return capture;
}

} // namespace seafire
