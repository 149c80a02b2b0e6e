#include "core/media/measure.h"
#include "gpu/headless_context.h"
#include "tests/export/hlsl_support.h"
#include "tests/export/water_rig.h"

#include <QtEndian>
#include <glm/glm.hpp>

#include <cstring>

using namespace seafire;
using namespace seafire::test;

namespace {

/// Reads a binary glTF from its specification.
class Model {
public:
    explicit Model(const Path& file) : m_bytes(contentsOf(file)) {
        const auto length = qFromLittleEndian<quint32>(&m_bytes.at(12));
        json = Json::parse(m_bytes.substr(20, length));
        m_buffer = 28 + length;
    }

    template <typename T>
    [[nodiscard]] std::vector<T> read(const Json& index) const {
        const Json& accessor = json["accessors"][index.get<size_t>()];
        const size_t offset = json["bufferViews"][accessor["bufferView"].get<size_t>()]["byteOffset"];
        std::vector<T> items(accessor["count"].get<size_t>());
        std::memcpy(items.data(), &m_bytes.at(m_buffer + offset), items.size() * sizeof(T));
        return items;
    }

    [[nodiscard]] const Json& primitive(int index) const { return json["meshes"][0]["primitives"][index]; }

    [[nodiscard]] std::vector<glm::dmat3> triangles(int index) const {
        const auto positions = read<glm::vec3>(primitive(index)["attributes"]["POSITION"]);
        const auto indices = read<uint32_t>(primitive(index)["indices"]);
        std::vector<glm::dmat3> corners;
        for (size_t at = 0; at < indices.size(); at += 3) {
            corners.emplace_back(positions[indices[at]], positions[indices[at + 1]],
                                 positions[indices[at + 2]]);
        }
        return corners;
    }

    Json json;

private:
    std::string m_bytes;
    size_t m_buffer = 0;
};

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void passesKhronossValidator() {
        const Path validator =
            Path(QCoreApplication::applicationDirPath().toStdString()) / "../node_modules/gltf-validator";
        if (!exists(validator)) {
            QSKIP("`installer/quickstart test` installs the validator");
        }
        Effect hostile = floodedHills({{"export.warm_up", 0.1}});
        hostile.preset.name = "\"\\\n../海";
        Effect clear = rippledBasin({{"export.warm_up", 0.1}});
        attach(clear, "liquid", "solver.liquid", {{"liquid", "carbon-disulfide"}});
        for (const Effect& effect : {rippledBasin({{"export.warm_up", 0.3}}), hostile, clear}) {
            const Json issues = Json::parse(outputOf(
                {"node", QT_TESTCASE_SOURCEDIR "/export/drivers/validate_gltf.js", validator, write(effect)},
                m_scratch / ""));
            QVERIFY2(issues["messages"].empty(), issues.dump().c_str());
        }
    }

    /// Water's handbook index and Abbe number, and Beer and Lambert's law.
    void theMaterialIsTheLiquid() {
        const Model model(write(waterRig("waves", {{"export.warm_up", 0.0}, {"solver.depth", 0.8}})));
        const Json& extensions = model.json["materials"][0]["extensions"];
        QCOMPARE(extensions["KHR_materials_transmission"]["transmissionFactor"].get<double>(), 1.0);
        QVERIFY(std::abs(extensions["KHR_materials_ior"]["ior"].get<double>() - 1.334) < 0.002);
        QVERIFY(std::abs(extensions["KHR_materials_dispersion"]["dispersion"].get<double>() - 20 / 55.7) <
                0.01);
        const Json& volume = extensions["KHR_materials_volume"];
        QCOMPARE(volume["thicknessFactor"].get<double>(), 0.8);
        for (int channel = 0; channel < 3; ++channel) {
            const double rate = -std::log(volume["attenuationColor"][channel].get<double>()) /
                                volume["attenuationDistance"].get<double>();
            QVERIFY(std::abs(rate / Liquid().absorption()[channel] - 1) < 0.01);
        }
    }

    void theSurfaceIsThatOfTheBakesFirstFrame() {
        const Effect effect = rippledBasin({{"export.warm_up", 0.5}, {"domain.flow_cells", 64.0}});
        const Image surface = surfaceAfter(effect, 30);
        const Model model(write(effect));
        const auto positions = model.read<glm::vec3>(model.primitive(0)["attributes"]["POSITION"]);
        double highest = 0;
        for (const glm::vec3& position : positions) {
            const double expected = sampleAt(surface, {0.5 + position.x / 4, 0.5 - position.z / 3}, 0);
            QVERIFY(std::abs(position.y - expected) < 1e-6);
            highest = std::max(highest, expected);
        }
        QVERIFY(highest > 1e-3);
    }

    void theWetCellsMakeAClosedSolid() {
        const Effect effect = floodedHills({{"export.warm_up", 0.1}});
        const Image surface = surfaceAfter(effect, 6);
        const double cell = 12.0 / surface.size.x / surface.size.y;
        double wetArea = 0;
        for (size_t depth = 1; depth < surface.samples.size(); depth += 4) {
            wetArea += surface.samples[depth] > 1e-5 ? cell : 0;
        }
        QVERIFY(wetArea > 1 && wetArea < 11);

        const Model model(write(effect));
        glm::dvec3 area(0);
        double volume = 0;
        for (const int part : {0, 1}) {
            for (const glm::dmat3& corners : model.triangles(part)) {
                area += 0.5 * glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
                volume += glm::determinant(corners) / 6;
            }
            // Seen from any side, a closed solid shows as much of its front as of its back.
            QVERIFY(glm::distance(area, {part == 0 ? area.x : 0, part == 0 ? wetArea : 0,
                                         part == 0 ? area.z : 0}) < 1e-4);
        }
        QVERIFY(std::abs(volume / (sumOf(surface, 1) * cell) - 1) < 0.03);
    }

    void refusesWhatHasNoLiquidToShow() {
        const auto refusal = [&](const Effect& effect) {
            return errorOf(exportEffect(effect, &m_context->device(), {"gltf", m_scratch / "refused"}));
        };
        VERIFY_MENTIONS(refusal(shipped("fire")), "free surface");
        VERIFY_MENTIONS(refusal(waterRig("shallow-water", {{"solver.level", 0.0}, {"export.warm_up", 0.0}})),
                        "dry");
        QVERIFY(!exists(m_scratch / "refused"));
    }

private:
    Path write(const Effect& effect) {
        return got(exportEffect(effect, &m_context->device(), {"gltf", m_scratch / "out"}))
            .written.files.at(0);
    }

    Image surfaceAfter(const Effect& effect, int steps) {
        Simulation simulation = got(start(effect, m_context->device(), Pipeline::Reference));
        advance(simulation, steps);
        return simulation.readStored(simulation.plan().water->surface);
    }

    Scratch m_scratch;
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(GltfTest)
#include "gltf.moc"
