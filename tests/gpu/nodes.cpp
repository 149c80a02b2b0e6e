#include "core/media/csv.h"
#include "core/media/measure.h"
#include "core/preset/validate.h"
#include "gpu/checks/bench.h"
#include "tests/support.h"

#include <glm/glm.hpp>

#include <set>

using namespace seafire;
using namespace seafire::test;

namespace {

/// From linear sRGB, by the matrix of IEC 61966-2-1.
glm::dvec2 chromaticityOf(glm::dvec3 rgb) {
    const glm::dvec3 xyz =
        rgb * glm::dmat3(0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505);
    return glm::dvec2(xyz) / (xyz.x + xyz.y + xyz.z);
}

/// The direction from sRGB's white, which adding white leaves alone.
double hueDegrees(glm::dvec2 chromaticity) {
    return glm::degrees(std::atan2(chromaticity.y - 0.3290, chromaticity.x - 0.3127));
}

} // namespace

class NodesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_context = got(HeadlessContext::create());
        m_bench.emplace(*m_context, library(), m_context->device().bestPipeline());
    }

    void aBlackbodyLiesOnThePlanckianLocus() {
        // CIE illuminant A, and the locus at 4000 K and 6500 K.
        for (const auto& [kelvin, expected] : std::map<double, glm::dvec2>{
                 {2856, {0.4476, 0.4074}}, {4000, {0.3805, 0.3768}}, {6500, {0.3135, 0.3237}}}) {
            QVERIFY(glm::distance(chromaticityOf(colorOf("color/blackbody", {{"temperature", kelvin}})),
                                  expected) < 0.004);
        }
    }

    void planktonLightIsABlueThatSrgbCanShow() {
        const glm::dvec3 color = colorOf("color/wavelength", {{"wavelength", 474.0}});
        QVERIFY(color.r == 0 && color.g > 0 && color.g < 0.5 && std::abs(color.b - 1) < 1e-6);
    }

    void aWavelengthHasTheHueOfTheCieTable() {
        const Path table = Path(qgetenv("SEAFIRE_SAMPLES").toStdString()) / "data/cie/CIE_xyz_1931_2deg.csv";
        if (!std::filesystem::exists(table)) {
            QSKIP("SEAFIRE_SAMPLES does not lead to the CIE tables");
        }
        int compared = 0;
        for (const CsvRow& row : parseCsv(contentsOf(table)).rows) {
            const auto cell = [&](int column) { return CsvTable::number(row.cells[column]).value(); };
            if (cell(0) >= 420 && cell(0) <= 640 && std::fmod(cell(0), 10) == 0) {
                const double expected =
                    hueDegrees(glm::dvec2(cell(1), cell(2)) / (cell(1) + cell(2) + cell(3)));
                const double hue =
                    hueDegrees(chromaticityOf(colorOf("color/wavelength", {{"wavelength", cell(0)}})));
                QVERIFY2(std::abs(std::remainder(hue - expected, 360)) < 4, row.cells[0].c_str());
                ++compared;
            }
        }
        QCOMPARE(compared, 23);
    }

    void blackToWhiteIsAnEighthHalfWayInOklab() {
        const auto halfWay = [&](bool oklab) {
            return colorOf("color/ramp", {{"ramp", Ramp{{0, {0, 0, 0}, oklab}, {1, {1, 1, 1}}}}}).g;
        };
        QVERIFY(std::abs(halfWay(true) - 0.125) < 1e-4);
        QVERIFY(std::abs(halfWay(false) - 0.5) < 1e-6);
    }

    void masksCombineAsSets() {
        for (const auto& [operation, expected] : std::map<std::string, std::string>{
                 {"union", "1110"}, {"subtract", "1000"}, {"intersect", "0100"}, {"invert", "0001"}}) {
            Effect effect = m_bench->open("validation/flash");
            const std::string combine =
                attach(effect, "mask/combine", "flash.shape", {{"operation", operation}});
            attach(effect, "mask/circle", combine + ".a", {{"center", Numbers{0.25, 0.5}}, {"radius", 0.25}});
            attach(effect, "mask/circle", combine + ".b", {{"center", Numbers{0.5, 0.5}}, {"radius", 0.25}});
            Simulation simulation = m_bench->start(effect);
            simulation.step();
            std::string lit;
            for (const double x : {0.125, 0.375, 0.625, 0.875}) {
                lit += sampleAt(got(simulation.read("density")), {x, 0.5}, 3) > 0 ? '1' : '0';
            }
            QCOMPARE(lit, expected);
        }
    }

    void customCodeIsBlamedOnItsOwnLine_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("place");
        QTest::newRow("name") << "// Mine.\n#include \"lib/noise.glsl\"\nForce evaluate(Site at) {\n    "
                                 "return vec2(nonsense);\n}"
                              << "line 4";
        QTest::newRow("syntax") << "Force evaluate(Site at) {\n    return vec2(1.0) +;\n}"
                                << "line 2";
        QTest::newRow("brace") << "\nForce evaluate(Site at) {\n    if (true) {\n    return vec2(1.0);\n}"
                               << "line 2";
        QTest::newRow("include")
            << "\n#include \"lib/none.glsl\"\nForce evaluate(Site at) { return vec2(0.0); }"
            << "line 2";
        QTest::newRow("empty") << ""
                               << "line 1";
        QTest::newRow("signature") << "\nvec3 evaluate(Site at) {\n    return vec3(1.0);\n}"
                                   << "line 2";
    }

    void customCodeIsBlamedOnItsOwnLine() {
        QFETCH(QString, code);
        QFETCH(QString, place);
        Effect effect = m_bench->open("validation/flash");
        const std::string id = attach(effect, "custom/force", "flow.forces");
        Simulation simulation = m_bench->start(effect);
        simulation.step();

        set(effect, {{id + ".code", code.toStdString()}});
        const Status loaded = effect.compile(m_bench->pipeline()).and_then([&](Plan plan) {
            return simulation.load(std::move(plan));
        });
        QVERIFY(!loaded);
        VERIFY_MENTIONS(errorOf(loaded), QString::fromStdString(id) + ".code: " + place + ":");
        QCOMPARE(loaded.error().front().node, id);
        simulation.step();
        QVERIFY(rmsOf(got(simulation.read("velocity"))) > 0);
    }

    void everyLeafHasAThumbnailOrAMeterBeforeItIsWired() {
        Effect effect = m_bench->open("validation/flash");
        std::vector<std::string> ids = {"tracking", "flow", "glow", "look"};
        for (const char* type : {"force/vortex", "mask/noise", "custom/color", "signal/inside",
                                 "emitter/shape", "signal/noise"}) {
            ids.push_back(effect.preset.add(type).id);
        }
        effect.preset.add("mask/image");
        Simulation simulation(library(), m_context->device());
        got(simulation.load(got(compile(effect.preset, *library(), {.previews = true}))));
        simulation.step();
        const Snapshot before = simulation.snapshot();
        for (const std::string& id : ids) {
            QVERIFY2(simulation.readSignals().contains(id) !=
                         simulation.readPicture(previewName(id), glm::ivec2(16)).has_value(),
                     id.c_str());
        }
        QVERIFY(simulation.snapshot() == before);
    }

    void disturbancesShowInTheirThumbnailsBetweenEvents() {
        Effect effect = m_bench->open("validation/standing-wave", {{"domain.size", Numbers{4, 4}}});
        std::vector<std::string> ids = {"waves"};
        for (const char* type :
             {"disturbance/drop", "disturbance/rain", "disturbance/breeze", "mask/circle"}) {
            ids.push_back(effect.preset.add(type).id);
        }
        Simulation simulation(library(), m_context->device());
        got(simulation.load(got(compile(effect.preset, *library(), {.previews = true}))));
        advance(simulation, 5);
        for (const std::string& id : ids) {
            const Picture picture = got(simulation.readPicture(previewName(id), glm::ivec2(96)));
            const std::set<uint8_t> shades(picture.samples.begin(), picture.samples.end());
            QVERIFY2(shades.size() > 10, id.c_str());
        }
    }

    void addingALeafRebuildsOnlyKernelsThatCallLeaves() {
        Effect effect = m_bench->open("validation/flash");
        Simulation simulation = m_bench->start(effect);
        const int before = simulation.compiledPrograms();
        attach(effect, "force/wind", "flow.forces");
        got(simulation.load(got(effect.compile(m_bench->pipeline()))));
        // The forces, and the emission, whose flash now keeps its values behind the wind's.
        QCOMPARE(simulation.compiledPrograms(), before + 2);
    }

private:
    glm::dvec3 colorOf(const std::string& type, const Values& values) {
        Effect effect = m_bench->stillWater();
        const std::string id = attach(effect, type, "glow.color", values);
        Simulation simulation(library(), m_context->device());
        got(simulation.load(got(effect.compile(m_bench->pipeline()))));
        return simulation.readSignals().at(id);
    }

    std::unique_ptr<HeadlessContext> m_context;
    std::optional<Bench> m_bench;
};

QTEST_APPLESS_MAIN(NodesTest)
#include "nodes.moc"
