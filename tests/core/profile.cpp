#include "core/json.h"
#include "core/media/csv.h"
#include "core/profile/comparison.h"
#include "core/profile/fit.h"
#include "core/profile/reports.h"
#include "core/profile/timestamps.h"
#include "core/text.h"
#include "tests/support.h"

#include <cmath>
#include <numeric>

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr double submitMs = 0.01;
constexpr double latencyMs = 0.05;

/// A step whose stages take the given times on a GPU with its own zero, and a clock that is off by `drift`.
StepTiming fakeStep(TimestampResolver& resolver, int64_t step, const std::vector<StageTiming>& stages,
                    double drift) {
    double submitted = static_cast<double>(step) * 1000 / 60;
    double finished = submitted + latencyMs;
    std::vector<Timestamp> stamps = {{submitted, submitted, 5000 + finished * (1 + drift)}};
    for (const StageTiming& stage : stages) {
        submitted += submitMs;
        finished += stage.gpuMs;
        stamps.push_back({submitted, submitted, 5000 + finished * (1 + drift)});
    }
    return resolver.resolve(step, stages, stamps, 0.004);
}

ProfileRun fakeRun(const std::string& label, const std::vector<StageTiming>& stages, double drift = 0) {
    ProfileRun run{label, "Fake GPU"};
    TimestampResolver resolver;
    for (int step = 1; step <= 20; ++step) {
        run.steps.push_back(fakeStep(resolver, step, stages, drift));
    }
    for (const StageTiming& stage : run.steps.front().stages) {
        run.stages.push_back({stage.name});
    }
    return run;
}

const std::vector<StageTiming> plain = {
    {"a", "", 1, 0.1}, {"b", "", 1, 0.2}, {"c", "", 1, 0.4}, {"b", "", 1, 0.2}, {"d", "", 1, 1}};

Percentiles around(double median, double spread) {
    return percentilesOf(
        {median - 2 * spread, median - spread, median, median + spread, median + 2 * spread});
}

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void aDriftingClockStaysAlignedForAnHour() {
        for (const double drift : {100e-6, -100e-6}) {
            TimestampResolver resolver;
            double earliest = 1;
            double latest = 0;
            for (int step = 0; step < 60 * 3600; ++step) {
                const StepTiming timing = fakeStep(resolver, step, plain, drift);
                for (const Slice& slice : timing.slices) {
                    earliest = std::min(earliest, slice.gpuStartMs - slice.cpuStartMs);
                }
                latest = std::max(latest, timing.slices.front().gpuStartMs);
            }
            QVERIFY(earliest > -1e-6);
            QVERIFY(latest <= latencyMs);
        }
    }

    void timeThatNoStageOwnsIsShown() {
        const ProfileRun run = fakeRun("", plain);
        QCOMPARE(run.stages.size(), 4U);
        QVERIFY(std::abs(run.stageCost(1, &StageTiming::gpuMs).median - 0.4) < 1e-9);
        QVERIFY(std::abs(run.unaccountedMs(&StepTiming::cpuMs, &StageTiming::cpuMs) - 0.004) < 1e-9);
        VERIFY_MENTIONS(formatHtmlReport({run}).c_str(), "unaccounted");
    }

    void aMissingTimerIsNeverZero() {
        const Capture capture =
            got(parseCapture(formatCapture({fakeRun("", plain), fakeRun("", plain, untimed)})));
        QCOMPARE(formatMs(capture[1].whole(&StepTiming::gpuMs).median), "unavailable");
        QVERIFY(capture[1].whole(&StepTiming::cpuMs).median > 0);
        QVERIFY(compareStages(capture).back().ratio(1).verdict == Ratio::Verdict::Unavailable);
        for (const std::string& report : {formatCsvReport(capture), formatHtmlReport(capture)}) {
            QVERIFY(report.find("unavailable") != std::string::npos &&
                    report.find("nan") == std::string::npos);
        }
    }

    void percentilesInterpolate() {
        std::vector<double> samples(101);
        std::iota(samples.rbegin(), samples.rend(), 0);
        const Percentiles found = percentilesOf(samples);
        QCOMPARE((Numbers{found.p25, found.median, found.p95, found.p99}), (Numbers{25, 50, 95, 99}));
        QCOMPARE(percentilesOf({1, 2}).median, 1.5);
    }

    void aDifferenceInsideTheNoiseIsNoise() {
        QVERIFY(ratioOf(around(1.1, 0.1), around(1, 0.1)).verdict == Ratio::Verdict::Noise);
        QVERIFY(ratioOf(around(1.01, 0), around(1, 0)).verdict == Ratio::Verdict::Noise);
        QVERIFY(ratioOf(around(1.1, 0.01), around(1, 0.01)).verdict == Ratio::Verdict::Slower);
        QVERIFY(ratioOf(around(0.5, 0.1), around(1, 0.1)).verdict == Ratio::Verdict::Faster);
    }

    void aFusedRowIsComparedWithTheSumOfItsParts() {
        const std::vector<ComparedRow> rows =
            compareStages({fakeRun("", plain),
                           fakeRun("", {{"a + b", "", 1, 0.2}, {"b + c", "", 1, 0.25}, {"e", "", 1, 1}})});
        QCOMPARE(join(namesOf(rows), "; "), "a + b + c; d; e; whole step");
        QVERIFY(std::abs(rows[0].ratio(1).value - 0.5) < 1e-9);
        QVERIFY(!rows[1].gpu[1] && !rows[2].gpu[0]);
    }

    void aCaptureSurvivesItsFile() {
        ProfileRun run = fakeRun("海", plain);
        run.residual = 0.25;
        run.velocity = Image({2, 1}, 2);
        run.velocity.at(1, 0, 1) = 0.1F;
        run.picture = Picture({1, 2}, 4);
        const std::string text = formatCapture({run});
        const ProfileRun loaded = got(parseCapture(text)).front();
        QCOMPARE(formatCapture({loaded}), text);
        QVERIFY(loaded.velocity == run.velocity && loaded.residual == 0.25 && !loaded.divergenceRms);
        QCOMPARE(formatCsvReport({loaded}), formatCsvReport({run}));

        VERIFY_MENTIONS(errorOf(parseCapture(replaced(text, "\"version\":1", "\"version\":2"))),
                        "newer release");
        VERIFY_MENTIONS(errorOf(parseCapture(replaced(text, "\"steps\":[[", "\"steps\":[[7,"))),
                        "runs[0].steps: row 1");
        VERIFY_MENTIONS(errorOf(parseCapture(replaced(text, "\"width\":2", "\"width\":900"))), "velocity");
    }

    void traceSlicesNest() {
        const Json events = got(parseJson(formatChromeTrace({fakeRun("", plain, 100e-6)})))["traceEvents"];
        std::map<int, std::pair<double, double>> open;
        int slices = 0;
        for (const Json& event : events) {
            if (event["ph"] != "X") {
                continue;
            }
            const double start = event["ts"];
            const double end = start + event["dur"].get<double>();
            auto& [reached, parentEnd] = open.try_emplace(event["tid"], start, start).first->second;
            const bool parent = event["name"] == "step";
            QVERIFY(parent ? start >= parentEnd : start >= reached && end <= parentEnd);
            reached = parent ? start : end;
            parentEnd = parent ? end : parentEnd;
            ++slices;
        }
        QCOMPARE(slices, 2 * 20 * 6);
    }

    void namesStayText() {
        const Capture capture = {fakeRun("<script>alert(\"1\")</script>", {{"<b>", "", 1, 1}}),
                                 fakeRun("=1+1", {{"@x,\"y\"", "", 1, 1}})};
        const QString page = formatHtmlReport(capture).c_str();
        QVERIFY(!page.contains("<script") && !page.contains("<b>"));
        VERIFY_MENTIONS(page, "&lt;script&gt;");
        const CsvTable table = parseCsv(formatCsvReport(capture));
        QCOMPARE(table.rows[1].cells[0], capture[0].label);
        QCOMPARE(table.rows[3].cells[0], "'=1+1");
        QCOMPARE(table.rows[3].cells[4], "'@x,\"y\"");
    }

    void tiersComeFromTheFrontWithinTheBudget() {
        const std::vector<Candidate> candidates = {{"shrunken", {}, 0.2, 0.05, 0.3},
                                                   {"wasteful", {}, 2.5, 0.5},
                                                   {"cheap", {}, 1, 0.4},
                                                   {"fair", {}, 2, 0.3},
                                                   {"good", {}, 4, 0.1},
                                                   {"dear", {}, 9, 0.01}};
        const std::vector<Candidate> tiers = got(chooseTiers(candidates, 5));
        QCOMPARE(tiers[0].label + " " + tiers[1].label + " " + tiers[2].label, "cheap fair good");
        VERIFY_MENTIONS(errorOf(chooseTiers(candidates, 0.5)), "takes 1.00 ms");
    }

    void stagesKnowTheirTraffic() {
        const std::vector<StageFacts> stages =
            describeStages(got(shipped("validation/flash").compile(Pipeline::Reference)));
        const StageFacts& curl = *findNamed(stages, "curl");
        // Two floats read and one written, on 32 cells and the far faces.
        QCOMPARE(curl.bytesMoved, 33U * 33 * 12);
        QCOMPARE(join(curl.writes), "flow.curl");
        QCOMPARE(findNamed(stages, "paint contacts")->subsystem, "tracking");
    }
};

QTEST_APPLESS_MAIN(ProfileTest)
#include "profile.moc"
