#include "core/profile/benchmark_result.h"

#include "core/profile/timing.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr std::string_view formatName = "seafire-benchmark";
constexpr int formatVersion = 1;

bool holds(const Json& object, const char* key, std::string_view text) {
    return object.contains(key) && object[key].is_string() && object[key].get<std::string>() == text;
}

double numberIn(const Json& object, const std::string& key) {
    return object.contains(key) && object[key].is_number() ? object[key].get<double>() : untimed;
}

double sumOverStage(const Json& run, const std::string& key, const std::string& stage) {
    std::optional<double> sum;
    for (const Json& row : run.value("stages", Json())) {
        if (holds(row, "name", stage)) {
            sum = sum.value_or(0) + numberIn(row, key);
        }
    }
    return sum.value_or(untimed);
}

double valueOf(const BenchmarkTarget& target, const BenchmarkResult& result, const BenchmarkResults& all) {
    const BenchmarkResult* other = target.against.empty() ? &result : findNamed(all, target.against);
    if (other == nullptr || other->renderer != result.renderer) {
        return untimed;
    }
    if (target.figure == "speed_up") {
        return other->figure(Pipeline::Reference, "gpu_ms", target.stage) /
               result.figure(Pipeline::Tuned, "gpu_ms", target.stage);
    }
    const double own = result.figure(Pipeline::Tuned, target.figure, target.stage);
    return target.against.empty() ? own : own / other->figure(Pipeline::Tuned, target.figure, target.stage);
}

Result<Json> parseWholeLines(const std::string& text) {
    Result<Json> json = parseJson(text);
    if (json || !text.starts_with(formatResultsStart())) {
        return json;
    }
    Result<Json> mended = parseJson(text.substr(0, text.rfind('\n') + 1) + formatResultsEnd(Json::object()));
    return mended ? mended : json;
}

BenchmarkResult readResult(JsonReader& reader) {
    const auto count = [&](const char* key) {
        constexpr double most = 1e9;
        return static_cast<int>(std::clamp(reader.number(key, 0), 0.0, most));
    };
    // They follow from the rest.
    reader.member("verdicts");
    return {BenchmarkHeading::read(reader),
            reader.text("renderer"),
            reader.flag("software"),
            count("warm_up"),
            count("steps"),
            reader.list("runs")};
}

} // namespace

double BenchmarkResult::figure(Pipeline pipeline, const std::string& key, const std::string& stage) const {
    for (const Json& run : runs) {
        if (holds(run, "pipeline", pipelineName(pipeline))) {
            return stage.empty() ? numberIn(run, key) : sumOverStage(run, key, stage);
        }
    }
    return untimed;
}

Verdict judge(const BenchmarkTarget& target, const BenchmarkResult& result, const BenchmarkResults& all) {
    const double value = valueOf(target, result, all);
    const bool within = target.atLeast ? value >= target.limit : value <= target.limit;
    return {value, result.software ? std::nullopt : std::optional(within && std::isfinite(value))};
}

std::string formatResultsStart() {
    return R"({"format":)" + compactJson(formatName) + R"(,"version":)" + compactJson(formatVersion) +
           ",\"cases\":[\n";
}

std::string formatResult(const BenchmarkResults& all, size_t index) {
    const BenchmarkResult& result = all.at(index);
    Json verdicts = Json::array();
    for (const BenchmarkTarget& target : result.targets) {
        const Verdict verdict = judge(target, result, all);
        verdicts.push_back({{"value", verdict.value}, {"met", verdict.met ? Json(*verdict.met) : Json()}});
    }
    Json json = result.toJson();
    json.update({{"verdicts", verdicts},
                 {"renderer", result.renderer},
                 {"software", result.software},
                 {"warm_up", result.warmUpSteps},
                 {"steps", result.steps},
                 {"runs", result.runs}});
    return (index == 0 ? "" : ",") + compactJson(json) + "\n";
}

std::string formatResultsEnd(const Json& members) {
    return (members.empty() ? "]}" : "]," + compactJson(members).substr(1)) + "\n";
}

Result<BenchmarkResults> loadBenchmarkResults(const Path& file) {
    constexpr size_t maxBytes = size_t{64} << 20;
    const Result<Json> json = readText(file, maxBytes).and_then(parseWholeLines);
    if (const Status known = json.and_then([](const Json& read) {
            return checkFileFormat(read, std::string(formatName), "benchmark", formatVersion);
        });
        !known) {
        return failure(known.error(), file.string());
    }
    Diagnostics problems;
    JsonReader reader(*json, "", problems);
    BenchmarkResults results;
    reader.each("cases", [&](JsonReader& item) { results.push_back(readResult(item)); });
    if (!problems.empty()) {
        return failure(problems, file.string());
    }
    return results;
}

} // namespace seafire
