#include "core/profile/benchmark_case.h"

#include "core/preset/arguments.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr auto required = JsonReader::Need::Required;

BenchmarkTarget readTarget(JsonReader& reader) {
    static const std::vector<std::string> figures = {
        "gpu_ms", "cpu_ms", "dispatches", "memory_bytes", "residual", "divergence_rms", "speed_up"};
    const double most = reader.number("at_most", NAN);
    const double least = reader.number("at_least", NAN);
    BenchmarkTarget target{reader.text("figure", required), std::isnan(most) ? least : most, std::isnan(most),
                           reader.text("against"), reader.text("stage")};
    if (std::count(figures.begin(), figures.end(), target.figure) == 0) {
        reader.report("figure", unknownName("figure", target.figure, figures));
    }
    if (std::isnan(most) == std::isnan(least)) {
        reader.report("at_most", problem("benchmark.limit", "a target has either at_most or at_least"));
    }
    return target;
}

int readSteps(JsonReader& reader, const std::string& key, int least) {
    constexpr int most = 100'000;
    const double steps = reader.number(key, NAN);
    if (steps >= least && steps <= most && steps == std::floor(steps)) {
        return static_cast<int>(steps);
    }
    reader.report(key, problem("benchmark.steps", "expected a whole number from %1 to %2", least, most));
    return least;
}

BenchmarkCase readCase(JsonReader& reader, const Path& folder, const std::vector<BenchmarkCase>& earlier) {
    BenchmarkCase made{BenchmarkHeading::read(reader)};
    made.preset = reader.text("preset", required);
    made.removed = reader.texts("remove");
    for (const std::string& name : reader.texts("add")) {
        made.added.push_back(folder / name);
    }
    made.settings = reader.texts("set");
    made.drawn = reader.texts("draw");
    made.warmUpSteps = readSteps(reader, "warm_up", 0);
    made.steps = readSteps(reader, "steps", 1);
    made.light = reader.flag("light");

    if (findNamed(earlier, made.name) != nullptr) {
        reader.report("name",
                      problem("benchmark.name", "another case already has the name \"%1\"", made.name));
    }
    for (const BenchmarkTarget& target : made.targets) {
        if (!target.against.empty() && findNamed(earlier, target.against) == nullptr) {
            reader.report("targets", unknownName("earlier case", target.against, namesOf(earlier)));
        }
    }
    return made;
}

Status addFrom(const Path& file, Preset& preset) {
    return loadPreset(file).and_then([&](const Preset& part) -> Status {
        for (const Node& node : part.nodes) {
            if (preset.find(node.id) != nullptr) {
                return failure(
                    {problem("preset.id-taken", "another node already has the id \"%1\"", node.id)},
                    file.string());
            }
            preset.nodes.push_back(node);
        }
        preset.wires.insert(preset.wires.end(), part.wires.begin(), part.wires.end());
        return {};
    });
}

} // namespace

BenchmarkHeading BenchmarkHeading::read(JsonReader& reader) {
    BenchmarkHeading heading{.name = reader.text("name", required),
                             .description = reader.text("description"),
                             .series = reader.text("series"),
                             .axis = reader.text("axis"),
                             .size = reader.number("size", 0)};
    reader.each("targets", [&](JsonReader& target) { heading.targets.push_back(readTarget(target)); });
    if (!heading.series.empty() && heading.size < 1) {
        reader.report("size", problem("benchmark.size", "a case in a series needs a size of 1 or more"));
    }
    return heading;
}

Json BenchmarkHeading::toJson() const {
    Json limits = Json::array();
    for (const BenchmarkTarget& target : targets) {
        limits.push_back({{"figure", target.figure},
                          {target.atLeast ? "at_least" : "at_most", target.limit},
                          {"against", target.against},
                          {"stage", target.stage}});
    }
    return {{"name", name}, {"description", description}, {"series", series}, {"axis", axis},
            {"size", size}, {"targets", limits}};
}

Result<Effect> BenchmarkCase::open(SharedLibrary library) const {
    Result<Effect> effect = Effect::open(preset, std::move(library));
    Status status = effect.map([](const Effect&) {});
    for (const std::string& id : removed) {
        status = status.and_then([&] { return findType(effect->preset, *effect->library, id); })
                     .map([&](const NodeType*) { effect->preset.remove(id); });
    }
    for (const Path& file : added) {
        status = status.and_then([&] { return addFrom(file, effect->preset); });
    }
    return status.and_then([&] { return applySettings(effect->preset, *effect->library, settings); })
        .and_then([&] { return effect; });
}

Path shippedBenchmark() {
    return shareFolder() / "data" / "benchmark" / "cases.json";
}

Result<std::vector<BenchmarkCase>> loadBenchmarkCases(const Path& file) {
    constexpr size_t maxBytes = size_t{1} << 20;
    const Result<Json> json = readText(file, maxBytes).and_then(parseJson);
    if (const Status known = json.and_then([](const Json& read) {
            return checkFileFormat(read, "seafire-benchmark-cases", "benchmark", 1);
        });
        !known) {
        return failure(known.error(), file.string());
    }
    Diagnostics problems;
    JsonReader reader(*json, "", problems);
    std::vector<BenchmarkCase> cases;
    reader.each("cases",
                [&](JsonReader& item) { cases.push_back(readCase(item, file.parent_path(), cases)); });
    if (problems.empty() && cases.empty()) {
        problems.push_back(problem("benchmark.empty", "holds no cases"));
    }
    if (!problems.empty()) {
        return failure(problems, file.string());
    }
    return cases;
}

Result<std::vector<BenchmarkCase>> chooseCases(std::vector<BenchmarkCase> cases,
                                               const std::vector<std::string>& texts) {
    std::set<std::string> chosen;
    for (const std::string& text : texts) {
        bool found = false;
        for (const BenchmarkCase& candidate : cases) {
            if (candidate.name.find(text) != std::string::npos) {
                chosen.insert(candidate.name);
                found = true;
            }
        }
        if (!found) {
            return failure(unknownName("case", text, namesOf(cases)));
        }
    }
    // A case is only ever held against earlier ones, so one pass backwards finds them all.
    for (auto later = cases.rbegin(); later != cases.rend(); ++later) {
        for (const BenchmarkTarget& target : later->targets) {
            if (chosen.contains(later->name) && !target.against.empty()) {
                chosen.insert(target.against);
            }
        }
    }
    std::erase_if(cases,
                  [&](const BenchmarkCase& one) { return !texts.empty() && !chosen.contains(one.name); });
    return cases;
}

} // namespace seafire
