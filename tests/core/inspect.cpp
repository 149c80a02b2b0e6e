#include "core/inspect/analysis.h"
#include "core/inspect/flow_lines.h"
#include "core/inspect/probe_history.h"
#include "core/text.h"
#include "tests/support.h"

#include <glm/geometric.hpp>

#include <cmath>

using namespace seafire;
using namespace seafire::test;

namespace {

Analysis analyseRow(const std::vector<float>& values, const Shading& shading = {}) {
    const glm::ivec2 size(values.size(), 1);
    Reading reading{.facts = {.cells = size}, .texels = Image(size, 1)};
    reading.texels.samples = values;
    return analyse(std::make_shared<Reading>(reading), shading);
}

Srgb pixelOf(const Analysis& analysis, int x) {
    return {analysis.picture.at(x, 0, 0), analysis.picture.at(x, 0, 1), analysis.picture.at(x, 0, 2)};
}

/// The way into OKLab, which shares no constant with the way out that the maps take.
double lightnessOf(const Srgb& color) {
    glm::dvec3 linear;
    for (int channel = 0; channel < 3; ++channel) {
        const double encoded = color[channel] / 255.0;
        linear[channel] = encoded > 0.04045 ? std::pow((encoded + 0.055) / 1.055, 2.4) : encoded / 12.92;
    }
    return 0.2104542553 * std::cbrt(glm::dot(linear, {0.4122214708, 0.5363325363, 0.0514459929})) +
           0.7936177850 * std::cbrt(glm::dot(linear, {0.2119034982, 0.6806995451, 0.1073969566})) -
           0.0040720468 * std::cbrt(glm::dot(linear, {0.0883024619, 0.2817188376, 0.6299787005}));
}

Catalogue catalogueOf(const std::vector<std::string>& settings) {
    const Effect effect = shipped("bioluminescent-wake", settings);
    return Catalogue::of(got(effect.compile(Pipeline::Reference)), got(effect.compile(Pipeline::Tuned)));
}

} // namespace

class InspectTest : public QObject {
    Q_OBJECT

private slots:
    void aVolumeIsCutAlongEachAxis() {
        using Axis = VolumeSlice::Axis;
        // Each cell's velocity is its own x, y and z.
        const glm::ivec3 size(2, 3, 4);
        Reading reading{
            .facts = {.unit = "m/s", .channels = 4, .cells = {size.x, size.y * size.z}, .layers = size.z},
            .texels = Image({size.x, size.y * size.z}, 4)};
        for (int index = 0; index < size.x * size.y * size.z; ++index) {
            const glm::vec3 cell =
                glm::ivec3(index % size.x, index / size.x % size.y, index / size.x / size.y);
            std::copy_n(&cell.x, 3, &reading.texels.samples[4 * index]);
        }
        reading.texels.samples[3] = NAN;

        const auto check = [&](VolumeSlice slice, glm::ivec2 cells, glm::vec3 lowerRight, glm::vec2 flow) {
            const Analysis shown = analyse(std::make_shared<Reading>(reading), {.slice = slice});
            const int x = cells.x - 1;
            QVERIFY(shown.cells.size == cells && shown.picture.size == cells);
            QVERIFY(glm::vec3(shown.cells.at(x, 0, 0), shown.cells.at(x, 0, 1), shown.cells.at(x, 0, 2)) ==
                    lowerRight);
            QVERIFY(glm::vec3(slice.cellOf({x, 0}, size)) == lowerRight);
            QVERIFY(glm::vec2(shown.flow.at(x, 0, 0), shown.flow.at(x, 0, 1)) == flow);
            QVERIFY(std::abs(shown.statistics.max - std::sqrt(1 + 4 + 9)) < 1e-6 && shown.faults.count == 1);
        };
        check({Axis::Z, 0.6}, {2, 3}, {1, 0, 2}, {1, 0});
        check({Axis::Y, 1}, {2, 4}, {1, 2, 3}, {1, -3});
        check({Axis::X, 0.5}, {4, 3}, {1, 0, 3}, {3, 0});
    }

    void mapsRiseEvenlyInLightness() {
        const auto straysBy = [](ColorMap map, double from, double to) {
            const auto at = [&](double t) {
                return lightnessOf(lookUp(tableOf(map), std::lerp(from, to, t)));
            };
            double worst = at(1) - at(0) > 0.6 ? 0 : 1;
            for (int index = 0; index <= 100; ++index) {
                worst = std::max(worst, std::abs(at(index / 100.0) - std::lerp(at(0), at(1), index / 100.0)));
            }
            return worst;
        };
        QVERIFY(straysBy(ColorMap::Sea, 0, 1) < 0.01);
        QVERIFY(straysBy(ColorMap::Ember, 0, 1) < 0.01);
        QVERIFY(straysBy(ColorMap::Grey, 0.2, 1) < 0.01);
        QVERIFY(straysBy(ColorMap::Diverging, 0.5, 0) < 0.01);
        QVERIFY(straysBy(ColorMap::Diverging, 0.5, 1) < 0.01);
    }

    void signedValuesCentreOnZero() {
        const Analysis analysis = analyseRow({-1, 0, 4});
        QVERIFY(analysis.map == ColorMap::Diverging && analysis.range == (ValueRange{-4, 4}));
        QVERIFY(pixelOf(analysis, 1)[0] == pixelOf(analysis, 1)[2]);
        QVERIFY(analyseRow({1, 4}).map == ColorMap::Sea && analyseRow({1, 4}).range == (ValueRange{1, 4}));
        QVERIFY(analyseRow({-1e-6F, 4}).map == ColorMap::Sea);
        for (const float level : {0.0F, 3.0F, -3.0F, NAN}) {
            const ValueRange range = analyseRow({level}, {.map = ColorMap::Sea}).range;
            QVERIFY(range.low < range.high);
        }
    }

    void aFixedRangeCountsWhatItLeavesOut() {
        const Histogram histogram = analyseRow({-1, 0, 0.5, 1, 2, 3}, {.range = ValueRange()}).histogram;
        QVERIFY(histogram.below == 1 && histogram.above == 2);
        QVERIFY(histogram.bins.front() == 1 && histogram.bins[32] == 1 && histogram.bins.back() == 1);
    }

    void faultsAreMarkedAndKeptOutOfTheStatistics() {
        const std::vector<float> values = {1, NAN, INFINITY, 3};
        const Analysis analysis = analyseRow(values);
        QCOMPARE(analysis.faults.count, 2);
        QVERIFY(analysis.statistics.max == 3 && analysis.statistics.mean == 2);
        QVERIFY(pixelOf(analysis, 1) == nanColor && pixelOf(analysis, 2) == infinityColor);
        QVERIFY(pixelOf(analyseRow(values, {.markFaults = false}), 1) == Srgb({0, 0, 0}));
    }

    void facesAreAveragedAcrossPaddingAndSeams() {
        // It wraps in x, so only y has the extra row.
        Reading reading{.facts = {.channels = 2, .cells = {2, 1}, .staggered = true},
                        .texels = Image({2, 2}, 2)};
        reading.texels.samples = {1, 10, 3, 20, 99, 30, 99, 60};
        QCOMPARE(reading.cellImage().samples, (std::vector<float>{2, 20, 2, 40}));
        reading.baseline = reading.texels;
        reading.baseline.at(1, 1, 1) = 0;
        QCOMPARE(reading.cellImage().samples, (std::vector<float>{0, 0, 0, 30}));
    }

    void onlyFlowGridsLoseTheirPadding() {
        const Catalogue catalogue = catalogueOf({"flow_cells=32", "dye_cells=33"});
        QVERIFY(catalogue.find({"project", "flow.pressure"})->cells == glm::ivec2(32));
        QVERIFY(catalogue.find({"project", "glow.dye"})->cells == glm::ivec2(33));
        QVERIFY(catalogue.find({"", "velocity"})->cells == glm::ivec2(32));
        QVERIFY(catalogue.find({"", "beauty"}) == nullptr);
    }

    void fusedRowsLeadToTheirStagesAndBack() {
        const Catalogue catalogue = catalogueOf({});
        const std::string row = findNamed(catalogue.stages, "track")->row;
        QCOMPARE(row, "track + paint contacts");
        QCOMPARE(catalogue.stageOfRow(row, "")->name, "paint contacts");
        QCOMPARE(catalogue.stageOfRow(row, "track")->name, "track");
        QVERIFY(catalogue.stageOfRow("detect", "") == nullptr);
        QCOMPARE(catalogue.movedTo({"", "pressure"}, "project").field, "flow.pressure");
        QCOMPARE(catalogue.nearest({"gone", "other.velocity", Moment::Change}), (Subject{"", "velocity"}));
    }

    void linesFollowAVortex() {
        const glm::dvec2 centre(16);
        Image velocity({32, 32}, 2);
        for (int y = 0; y < 32; ++y) {
            for (int x = 0; x < 32; ++x) {
                velocity.at(x, y, 0) = 15.5F - static_cast<float>(y);
                velocity.at(x, y, 1) = static_cast<float>(x) - 15.5F;
            }
        }
        velocity.at(1, 1, 0) = NAN;
        const FlowWindow window{{-5, -5}, {40, 40}, 2, 22};
        for (const std::vector<FlowLine>& lines :
             {arrowsOf(velocity, window), streamlinesOf(velocity, window)}) {
            QVERIFY(lines.size() > 8);
            for (const FlowLine& line : lines) {
                const glm::dvec2 first = line[0] - centre;
                const glm::dvec2 second = line[1] - centre;
                QVERIFY(first.x * second.y - first.y * second.x > 0);
                QVERIFY(std::abs(glm::length(first) - glm::distance(line.back(), centre)) < 0.2);
            }
        }
        QVERIFY(streamlinesOf(Image({8, 8}, 2), window).empty());
    }

    void ticksAreRound() { QCOMPARE(ticksWithin({-7, 12}, 6), (std::vector<double>{-5, 0, 5, 10})); }

    void aProbeForgetsTheFutureAndTheDistantPast() {
        ProbeHistory history;
        for (int step = 0; step < 1000; ++step) {
            history.add(step, 1);
        }
        QCOMPARE(history.values().size(), ProbeHistory::capacity);
        history.add(900, 2);
        QCOMPARE(history.values().rbegin()->first, 900);
    }
};

QTEST_APPLESS_MAIN(InspectTest)
#include "inspect.moc"
