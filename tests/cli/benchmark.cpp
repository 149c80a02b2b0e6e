#include "core/profile/benchmark_case.h"
#include "core/text.h"
#include "tests/cli/program.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace seafire;
using namespace seafire::test;

namespace {

using Names = std::vector<std::string>;

Json tinyCase(const std::string& name, const Json& more = Json::object()) {
    Json made = {{"name", name},
                 {"preset", "bioluminescent-wake"},
                 {"set", Names{"flow_cells=16", "dye_cells=32"}},
                 {"warm_up", 2},
                 {"steps", 3},
                 {"light", true}};
    made.update(more);
    return made;
}

std::string fileOf(const char* format, const std::vector<Json>& cases) {
    return Json{{"format", format}, {"version", 1}, {"cases", cases}}.dump();
}

Json savedCase(const std::string& name, double size, double tunedMs, double referenceMs,
               const char* targets = "[]") {
    const Json stages = {{{"name", "light"}, {"gpu_ms", tunedMs / 4}},
                         {{"name", "rest"}, {"gpu_ms", tunedMs}}};
    const Json runs = {
        {{"pipeline", "tuned"}, {"gpu_ms", tunedMs}, {"residual", nullptr}, {"stages", stages}},
        {{"pipeline", "reference"}, {"gpu_ms", referenceMs}}};
    return {{"name", name},    {"renderer", "a card"}, {"series", "a line"},
            {"axis", "cells"}, {"size", size},         {"targets", Json::parse(targets)},
            {"runs", runs}};
}

Names namesIn(const Run& run) {
    const Json printed = run.json();
    Names names;
    for (const Json& one : printed.at("cases")) {
        names.push_back(one.at("name"));
    }
    return names;
}

} // namespace

class BenchmarkTest : public QObject {
    Q_OBJECT

private slots:
    void everyShippedCaseCompiles() {
        for (const BenchmarkCase& shipped : got(loadBenchmarkCases(shippedBenchmark()))) {
            const Effect effect = got(shipped.open(library()));
            // A software renderer's pond, since finding the walls of the large one takes seconds.
            const Plan plan = got(effect.compile(Pipeline::Tuned, 0, true));
            QVERIFY2(plan.warnings.empty(), describe(plan.warnings).c_str());
            for (const std::string& buffer : shipped.drawn) {
                QVERIFY2(findNamed(plan.buffers, buffer) != nullptr, buffer.c_str());
            }
            if (!shipped.series.empty() && !plan.particles) {
                const Grid& grid = plan.fields[findNamed(plan.buffers, "velocity")->raw].grid;
                QCOMPARE(static_cast<double>(grid.size.x), shipped.size);
            }
        }
    }

    void aCaseRemovesAndAddsNodes() {
        const std::vector<BenchmarkCase> cases = got(loadBenchmarkCases(shippedBenchmark()));
        const Preset preset = got(findNamed(cases, "detectors-256")->open(library())).preset;
        QVERIFY(preset.sources({"tracking", "detectors"}) == std::vector({Address{"shoal", "detector"}}));
        QVERIFY(preset.find("walker") == nullptr && preset.find("shoal")->values.at("count") == Value(256.0));
    }

    void choosingACaseBringsThoseThatItIsHeldAgainst() {
        QVERIFY(namesIn(cli({"benchmark", "--list", "--json", "--only", "tors-256", "--only", "flip"})) ==
                Names({"detectors-one", "detectors-256", "flip-500k", "flip-5m"}));
        VERIFY_MENTIONS(cli({"benchmark", "--list"}).out.c_str(), "obstacles-2048");
        const Run slip = cli({"benchmark", "--only", "flip-500l"});
        QCOMPARE(slip.code, 1);
        VERIFY_MENTIONS(slip.err, "did you mean \"flip-500k\"");
        QCOMPARE(cli({"benchmark", "--steps", "0"}).code, 2);
        QCOMPARE(cli({"benchmark", "--from", "a.json", "--only", "flip"}).code, 2);
    }

    void aRunTimesBothPipelinesAndOutlivesABadCase() {
        const Scratch folder;
        const Path cases = folder.write(
            "cases.json",
            fileOf("seafire-benchmark-cases",
                   {tinyCase("broken", {{"remove", Names{"waler"}}}), tinyCase("heavy", {{"light", false}}),
                    tinyCase("small",
                             {{"series", "wake"},
                              {"size", 16},
                              {"targets", Json::parse(R"([{"figure": "residual", "at_most": 1}])")}})}));
        const Run run =
            cli({"benchmark", "--cases", cases, "--steps", "2", "--json", "--plot", folder / "a.svg"});
        QCOMPARE(run.code, 1);
        VERIFY_MENTIONS(run.err, "did you mean \"walker\"");
        const Json printed = run.json();
        QCOMPARE(printed.at("errors").size(), size_t{1});

        const Json& small = printed.at("cases").back();
        const bool software = small.at("software");
        QVERIFY(small.at("name") == "small" && small.at("steps") == 2);
        QVERIFY(printed.at("skipped") == Json(software ? Names{"heavy"} : Names()));
        const Json& reference = small.at("runs").at(0);
        const Json& tuned = small.at("runs").at(1);
        QVERIFY(reference.at("pipeline") == "reference" && tuned.at("pipeline") == "tuned");
        QVERIFY(tuned.at("dispatches") < reference.at("dispatches") && !tuned.at("stages").empty());
        QVERIFY(tuned.at("gpu_ms") > 0 && tuned.at("cpu_ms") > 0 && tuned.at("memory_bytes") > 0);
        QVERIFY(
            std::abs(tuned.at("divergence_rms").get<double>() / reference.at("divergence_rms").get<double>() -
                     1) < 0.01);
        QVERIFY(small.at("verdicts").at(0).at("value") == tuned.at("residual"));
        QVERIFY(small.at("verdicts").at(0).at("met") == (software ? Json() : Json(true)));

        const Run again = cli(
            {"benchmark", "--from", folder.write("a.json", run.out), "--json", "--plot", folder / "b.svg"});
        QVERIFY(again.code == 0 && again.json().at("cases") == printed.at("cases"));
        VERIFY_MENTIONS(contentsOf(folder / "a.svg").c_str(), "polyline");
        QVERIFY(contentsOf(folder / "a.svg") == contentsOf(folder / "b.svg"));
        QCOMPARE(cli({"benchmark", "--cases", cases, "--only", "heavy"}).code, software ? 1 : 0);
    }

    void targetsAreJudged() {
        const Scratch folder;
        const char* targets = R"([
            {"figure": "gpu_ms", "at_most": 2}, {"figure": "gpu_ms", "at_most": 1.9},
            {"figure": "speed_up", "at_least": 5}, {"figure": "speed_up", "at_least": 5, "against": "old"},
            {"figure": "gpu_ms", "at_most": 0.4, "against": "old"}, {"figure": "gpu_ms", "at_most": 1, "stage": "light"},
            {"figure": "residual", "at_most": 1}, {"figure": "gpu_ms", "at_most": 9, "against": "absent"},
            {"figure": "gpu_ms", "at_most": 9, "stage": "absent"}])";
        const Path file =
            folder.write("a.json", fileOf("seafire-benchmark",
                                          {savedCase("old", 1, 4, 12), savedCase("new", 2, 2, 6, targets)}));
        const Run run = cli({"benchmark", "--from", file, "--json"});
        QCOMPARE(run.code, 0);
        QVERIFY(run.json().at("cases").at(1).at("verdicts") == Json::parse(R"([
            {"value": 2, "met": true}, {"value": 2, "met": false}, {"value": 3, "met": false}, {"value": 6, "met": true},
            {"value": 0.5, "met": false}, {"value": 0.5, "met": true}, {"value": null, "met": false},
            {"value": null, "met": false}, {"value": null, "met": false}])"));
        const QString text = cli({"benchmark", "--from", file}).out.c_str();
        VERIFY_MENTIONS(text, "MISSED    speed_up over its own reference: 3, at least 5");
        VERIFY_MENTIONS(text, "3 of 9 targets met; missed in new");
    }

    void filesThatWereCutOffOrSplitAreJoined() {
        const Scratch folder;
        const Path whole =
            folder.write("whole.json", fileOf("seafire-benchmark",
                                              {savedCase("first", 1, 1, 2), savedCase("second", 2, 3, 4)}));
        const std::string printed = cli({"benchmark", "--from", whole, "--json"}).out;
        const Path cut = folder.write("cut.json", printed.substr(0, printed.find("second")));
        QVERIFY(namesIn(cli({"benchmark", "--from", cut, "--json"})) == Names{"first"});
        QVERIFY(namesIn(cli({"benchmark", "--from", cut, "--from", whole, "--json"})) ==
                Names({"first", "second"}));
        const Path empty = folder.write("empty.json", printed.substr(0, printed.find("first")));
        VERIFY_MENTIONS(cli({"benchmark", "--from", empty}).err, "holds no cases");
        VERIFY_MENTIONS(cli({"benchmark", "--from", shippedBenchmark()}).err, "not a Seafire benchmark");
        QCOMPARE(cli({"benchmark", "--from", whole, "--plot", whole / "a.svg"}).code, 1);
    }

    void thePlotIsLogarithmicAndItsTextIsEscaped() {
        const Scratch folder;
        std::vector<Json> cases = {savedCase("c", 1000, 4, 8), savedCase("a", 10, 1, 2),
                                   savedCase("b", 100, 2, 4), savedCase("untimed", 50, 0, 0)};
        for (Json& one : cases) {
            one.update({{"series", "<script>&\x01"}, {"axis", "a < b"}, {"renderer", "\"R&D\""}});
        }
        const Path file = folder.write("a.json", fileOf("seafire-benchmark", cases));
        QCOMPARE(cli({"benchmark", "--from", file, "--plot", folder / "a.svg"}).code, 0);

        QXmlStreamReader svg(QByteArray::fromStdString(contentsOf(folder / "a.svg")));
        QStringList texts;
        std::vector<double> curve;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters) {
                texts << svg.text().toString();
            } else if (svg.isStartElement() && curve.empty() && svg.attributes().value("class") == u"tuned") {
                const QString points = svg.attributes().value("points").toString().trimmed();
                for (const QString& number : points.split(QRegularExpression("[ ,]"))) {
                    curve.push_back(number.toDouble());
                }
            }
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(texts.contains("<script>& ") && texts.contains("a < b") &&
                texts.contains("Medians on \"R&D\""));
        // Equal ratios are equal distances, to the tenth of a pixel that the file keeps.
        QCOMPARE(curve.size(), size_t{6});
        QVERIFY(curve[2] > curve[0] && curve[3] < curve[1]);
        QVERIFY(std::abs(curve[0] - 2 * curve[2] + curve[4]) < 0.21);
        QVERIFY(std::abs(curve[1] - 2 * curve[3] + curve[5]) < 0.21);
    }

    void faultsInACaseFileNameTheirPlace() {
        const Scratch folder;
        const auto faultsOf = [&](const char* members) {
            const std::vector<Json> cases = {tinyCase("a"), tinyCase("b", Json::parse(members))};
            return errorOf(
                loadBenchmarkCases(folder.write("a.json", fileOf("seafire-benchmark-cases", cases))));
        };
        QCOMPARE(faultsOf("{}"), QString());
        VERIFY_MENTIONS(faultsOf(R"({"name": "a"})"), "cases[1].name: another case");
        VERIFY_MENTIONS(faultsOf(R"({"steps": 0})"), "cases[1].steps");
        VERIFY_MENTIONS(faultsOf(R"({"step": 1})"), "unknown key");
        VERIFY_MENTIONS(faultsOf(R"({"series": "wake"})"), "cases[1].size");
        VERIFY_MENTIONS(faultsOf(R"({"targets": [{"figure": "gpu_mss", "at_most": 1}]})"), "did you mean");
        VERIFY_MENTIONS(faultsOf(R"({"targets": [{"figure": "gpu_ms"}]})"), "either at_most or at_least");
        VERIFY_MENTIONS(faultsOf(R"({"targets": [{"figure": "gpu_ms", "at_most": 1, "against": "b"}]})"),
                        "earlier case");
    }
};

QTEST_GUILESS_MAIN(BenchmarkTest)
#include "benchmark.moc"
