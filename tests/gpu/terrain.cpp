#include "core/media/image_file.h"
#include "core/media/measure.h"
#include "gpu/checks/shallow.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_context = got(HeadlessContext::create());
        m_bench.emplace(*m_context, library(), m_context->device().bestPipeline());
    }

    void aHeightmapKeepsAllSixteenBits() {
        Raster<uint16_t> picture({64, 64}, 1);
        for (size_t index = 0; index < picture.samples.size(); ++index) {
            picture.samples[index] = static_cast<uint16_t>(30000 + index);
        }
        const Path file = m_scratch.write("ramp.png", got(encodePngAs(picture, PngContent::Data)));
        const Image bed =
            bedOf("terrain/heightmap", {{"picture", file.string()}, {"low", 1.0}, {"high", 66.535}});
        for (size_t index = 0; index < picture.samples.size(); ++index) {
            QVERIFY(std::abs(bed.samples[index] - (1 + 0.001 * picture.samples[index])) < 1e-4);
        }
    }

    void anExrGoesBeyondWhiteAndItsEdgeGoesOn() {
        Image picture({2, 1}, 1);
        picture.samples = {-3, 5};
        const Path file = m_scratch.write("step.exr", got(encodeExr(picture)));
        const Image bed =
            bedOf("terrain/heightmap",
                  {{"picture", file.string()}, {"center", Numbers{1.5, 2}}, {"size", Numbers{1, 1}}});
        QCOMPARE(bed.at(0, 0), -3.0F);
        QCOMPARE(bed.at(63, 63), 5.0F);
        QVERIFY(std::abs(sampleAt(bed, {1.5 / 4, 0.5}, 0) - 1) < 1e-4);
    }

    void aBadHeightmapIsNamed() {
        Image holed({1, 1}, 1);
        holed.samples = {NAN};
        const auto errorWith = [&](const Path& file) {
            return errorOf(
                basinWith("terrain/heightmap", {{"picture", file.string()}}).compile(Pipeline::Reference));
        };
        VERIFY_MENTIONS(errorWith(m_scratch.write("holed.exr", got(encodeExr(holed)))), "not a number");
        VERIFY_MENTIONS(errorWith(m_scratch.write("text.png", "words")), "text.png");
        VERIFY_MENTIONS(errorWith(m_scratch / "absent.png"), "absent.png");
    }

    void aBeachRisesInlandFromItsFloor() {
        const Image bed = bedOf("terrain/beach", {{"shore", Numbers{1, 0}},
                                                  {"direction", 180.0},
                                                  {"slope", 0.2},
                                                  {"depth", 0.3},
                                                  {"cusps", 0.0},
                                                  {"bar", 0.0},
                                                  {"relief", 0.0}});
        for (const auto& [x, height] :
             std::map<double, double>{{0.5, 0.1}, {1, 0}, {1.5, -0.1}, {3.5, -0.3}}) {
            QVERIFY(std::abs(sampleAt(bed, {x / 4, 0.7}, 0) - height) < 1e-4);
        }
    }

private:
    [[nodiscard]] Effect basinWith(const std::string& type, const Values& values) const {
        Effect effect = shallowBasin(m_bench.value(), {{"depth_right", -100.0}});
        attach(effect, type, "water.terrain", values);
        return effect;
    }

    [[nodiscard]] Image bedOf(const std::string& type, const Values& values) const {
        return got(m_bench.value().start(basinWith(type, values)).read("level"));
    }

    std::unique_ptr<HeadlessContext> m_context;
    std::optional<Bench> m_bench;
    Scratch m_scratch;
};

QTEST_APPLESS_MAIN(TerrainTest)
#include "terrain.moc"
