#include "core/export/live.h"
#include "core/media/measure.h"
#include "core/solvers/scene/scene.h"
#include "gpu/checks/shallow.h"
#include "tests/shapes.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

#define VERIFY_AT(place, expected, tolerance)                                                                \
    QVERIFY2(glm::distance(place, expected) <= (tolerance),                                                  \
             QByteArray::number(glm::distance(place, expected)))

/// Meshes in a shallow basin of 4 m, whose centre is the world's origin.
class MeshesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_context = got(HeadlessContext::create());
        m_bench.emplace(*m_context, library(), m_context->device().bestPipeline());
    }

    void unitsAxesAndOriginPlaceAFarModel() {
        const std::string far =
            "v 5000000 7000000 300\nv 5002000 7000000 300\nv 5000000 7001000 800\nf 1 2 3\n";
        const Effect effect = basinWith("terrain/mesh", "water.terrain", far,
                                        {{"units", "mm"}, {"up", "z"}, {"scale", Numbers{1, 2, 1}}});
        const Plan distant = got(effect.compile(Pipeline::Reference));
        VERIFY_AT(distant.scene->meshes.at(0).inWorld().vertex(2), glm::vec3(5000, 1.6, -7001), 1e-3F);
        VERIFY_MENTIONS(describe(distant.warnings).c_str(), "from the world's origin");

        Effect centred = effect;
        set(centred, {{"mesh.origin", "base"}});
        const Plan plan = got(centred.compile(Pipeline::Reference));
        VERIFY_AT(plan.scene->meshes.at(0).inWorld().vertex(0), glm::vec3(-1, 0, 0.5), 1e-6F);
        VERIFY_AT(plan.scene->meshes.at(0).inWorld().vertex(2), glm::vec3(-1, 1, -0.5), 1e-6F);
        QVERIFY(plan.warnings.empty());
    }

    void thePoseIsRightBeforeAStepAndAfterAnEdit() {
        for (const bool driven : {false, true}) {
            Effect effect = boat({{"position", Numbers{1, 2, 3}}, {"rotation", Numbers{20, -130, 75}}});
            if (driven) {
                attach(effect, "signal/vector3", "mesh.position", {{"x", 1.0}, {"y", 2.0}, {"z", 3.0}});
            }
            Simulation simulation = m_bench.value().start(effect);
            for (const glm::vec3 rotation : {glm::vec3(20, -130, 75), glm::vec3(-5, 10, 400)}) {
                set(effect, {{"mesh.rotation", Numbers{rotation.x, rotation.y, rotation.z}}});
                const int programs = simulation.compiledPrograms();
                got(simulation.load(got(effect.compile(m_bench.value().pipeline()))));
                QCOMPARE(simulation.compiledPrograms(), programs);
                for (int row = 0; row < 2; ++row) {
                    VERIFY_AT(poseOf(simulation, 3, row), glm::vec3(1, 2, 3), 1e-6F);
                    for (int axis = 0; axis < 3; ++axis) {
                        VERIFY_AT(poseOf(simulation, axis, row), axesOf(rotation)[axis], 1e-5F);
                    }
                }
            }
        }
    }

    void aMeshRidesWithItsDetector_data() {
        QTest::addColumn<bool>("recorded");
        QTest::newRow("live") << false;
        QTest::newRow("recorded") << true;
    }

    void aMeshRidesWithItsDetector() {
        QFETCH(bool, recorded);
        Effect effect = rider();
        if (recorded) {
            attach(effect, "signal/maths", "path.speed", {{"a", 1.0}, {"b", 1.0}, {"operation", "multiply"}});
        }
        Simulation simulation = m_bench.value().start(effect);
        // Anticlockwise round a circle of 1 m, at 1 m/s, from the world's +x towards its -z.
        for (const int steps : {0, 94}) {
            advance(simulation, steps);
            const auto angle = static_cast<float>(simulation.seconds());
            VERIFY_AT(poseOf(simulation, 3), glm::vec3(std::cos(angle), 0, -std::sin(angle)), 0.01F);
            VERIFY_AT(poseOf(simulation, 0), glm::vec3(-std::sin(angle), 0, -std::cos(angle)), 0.12F);
        }
        const float moved = glm::distance(poseOf(simulation, 3, 0), poseOf(simulation, 3, 1));
        VERIFY_AT(moved, static_cast<float>(simulation.plan().stepSeconds), 5e-4F);
    }

    void aMeshStaysWhereThePointerLeftIt() {
        Effect effect = boat();
        attach(effect, "detector/pointer", "mesh.follows");
        Simulation simulation = m_bench.value().start(effect);
        simulation.step({{1, 3}, true});
        simulation.step({{2, 2}, false});
        VERIFY_AT(poseOf(simulation, 3), glm::vec3(1, 0, -3), 1e-6F);
    }

    void aContactHasTheShapeOfTheWaterline() {
        Effect effect = boat({{"position", Numbers{0.5, 0, -0.75}}, {"rotation", Numbers{0, 90, 0}}});
        Simulation simulation = m_bench.value().start(effect);
        advance(simulation, 4);
        const Image contact = got(simulation.read("tracking"));
        const auto touches = [&](double x, double y) {
            return sampleAt(contact, glm::dvec2(2.5 + x, 2.75 + y) / 4.0, 3) > 0;
        };
        QVERIFY(touches(0, 0.4) && touches(0, -0.4) && touches(0.12, 0) && touches(-0.12, 0));
        QVERIFY(!touches(0, 0.62) && !touches(0.32, 0));
        // Tracking rounds the depth off towards the rim.
        const double cone = contact.at(contact.size.x * 5 / 8, contact.size.y * 11 / 16, 3);
        VERIFY_AT(contact.at(contact.size.x * 5 / 8, contact.size.y * 11 / 16, 2) / (cone * (2 - cone)), 0.15,
                  1e-3);

        set(effect, {{"mesh.position", Numbers{0, 0.2, 0}}});
        Simulation lifted = m_bench.value().start(effect);
        advance(lifted, 4);
        QCOMPARE(sumOf(got(lifted.read("tracking")), 3), 0.0);
    }

    void terrainHasTheHeightsOfTheMesh() {
        const auto ramp = [](glm::vec2 at) {
            return glm::vec3(2 * at.x - 1, 0.4F * at.x - 0.2F * at.y, 2 * at.y - 1);
        };
        Effect effect = basinWith("terrain/mesh", "water.terrain", objOf(placed(sheet({3, 3}, ramp))), {});
        set(effect, {{"it.floor", -1.0}});
        const Image bed = got(m_bench.value().start(effect).read("level"));
        for (const glm::vec2 at : {glm::vec2(0.25, 0.25), glm::vec2(0.8, 0.4)}) {
            const glm::vec3 world = ramp(at);
            VERIFY_AT(sampleAt(bed, glm::dvec2(2 + world.x, 2 - world.z) / 4.0, 0), double{world.y}, 1e-4);
        }
        QCOMPARE(bed.at(2, 2), -1.0F);
    }

    void aCeilingPassesOverARoofAndCutsAPillar() {
        Mesh both = cuboid({3, 0.2, 3});
        for (glm::vec3& point : both.positions) {
            point.y += 2;
        }
        const Mesh pillar = cuboid({0.5, 3, 0.5});
        both.positions.insert(both.positions.end(), pillar.positions.begin(), pillar.positions.end());
        for (const glm::uvec3 corners : pillar.triangles) {
            both.triangles.push_back(corners + 8U);
        }
        Effect effect = basinWith("terrain/mesh", "water.terrain", objOf(placed(both)), {});
        set(effect, {{"it.ceiling", 1.0}});
        const Image bed = got(m_bench.value().start(effect).read("level"));
        QCOMPARE(bed.at(32, 32), 1.0F);
        QCOMPARE(bed.at(20, 20), 0.0F);
    }

    void aMaskIsTheSectionAtItsHeight() {
        Effect effect =
            basinWith("mask/mesh", "water.obstacles", objOf(placed(sphere(1), {0.4, 0, 0.3})), {});
        set(effect, {{"it.height", 0.6}});
        const Plan plan = got(effect.compile(Pipeline::Reference));
        const Image& map = *plan.fields.at(plan.findField("it.ground").value()).pixels.image;
        VERIFY_AT(*std::min_element(map.samples.begin(), map.samples.end()), -0.8F, 0.03F);

        set(effect, {{"depth_right", 0.1}});
        const Image depth = got(m_bench.value().start(effect).read("height"));
        for (const double radius : {0.7, 0.9}) {
            for (const glm::dvec2 way : {glm::dvec2(1, 0), glm::dvec2(-0.6, 0.8), glm::dvec2(0, -1)}) {
                QCOMPARE(sampleAt(depth, (glm::dvec2(2.4, 1.7) + radius * way) / 4.0, 0) > 0.05,
                         radius > 0.8);
            }
        }
    }

    void aWallOfNoThicknessHoldsWaterBack() {
        const auto wall = [](glm::vec2 at) { return glm::vec3(0, 2 * at.x - 1, 9 * at.y - 4.5F); };
        Effect effect =
            basinWith("mask/mesh", "water.obstacles", objOf(placed(sheet({1, 1}, wall), {}, {0, 20, 0})), {});
        set(effect, {{"depth_left", 0.2}, {"depth_right", 0.0}});
        attach(effect, "mask/circle", "water.reservoir", {{"center", Numbers{0.7, 2}}, {"radius", 0.6}});
        Simulation simulation = m_bench.value().start(effect);
        advanceTo(simulation, 2);
        const Image depth = got(simulation.read("height"));
        QVERIFY(sampleAt(depth, {1.8 / 4, 0.5}, 0) > 1e-3);
        QCOMPARE(sampleAt(depth, {2.2 / 4, 0.5}, 0), 0.0);
    }

    void whatMovesIsRefusedAsAWallOrAsGround() {
        Effect ground = basinWith("terrain/mesh", "water.terrain", objOf(placed(cuboid({1, 1, 1}))), {});
        attach(ground, "signal/vector3", "mesh.rotation");
        VERIFY_MENTIONS(errorOf(ground.compile(Pipeline::Reference)), "mesh moves, so it cannot be ground");

        Effect pond = shipped("sound-pond");
        attach(pond, "detector/point", pond.preset.sources({"box", "walls"}).at(0).node + ".follows");
        VERIFY_MENTIONS(errorOf(pond.compile(Pipeline::Reference)), "cannot be a wall");
    }

    void aShippedMeshIsFoundFromAnyFolder() {
        Effect pond = shipped("sound-pond");
        pond.file = m_scratch / "elsewhere.seafire";
        QVERIFY2(got(pond.compile(Pipeline::Reference)).warnings.empty(), "at full size");
        const Plan light =
            got(compile(pond.preset, *library(), {.folder = m_scratch / "", .software = true}));
        QCOMPARE(describe(light.warnings).c_str(), "");
        set(pond, {{"box.level", 1.0}});
        VERIFY_MENTIONS(describe(got(pond.compile(Pipeline::Reference)).warnings).c_str(),
                        "would run out at");
    }

    void allThreeSurviveALiveExport() {
        Effect effect = shipped("shoreline");
        effect.preset.tiers.clear();
        effect.preset.nodes.push_back(
            {"mesh", "mesh", {}, {{"file", write(objOf(placed(cuboid({1, 0.3, 0.4}))))}}});
        effect.preset.nodes.push_back({"boat", "mesh", {}, effect.preset.nodes.back().values});
        attach(effect, "detector/path", "boat.follows");
        addReader(effect, "terrain/mesh", "shallow.terrain", "mesh", "bed");
        addReader(effect, "mask/mesh", "shallow.obstacles", "mesh", "pier");
        addReader(effect, "detector/mesh", "tracking.detectors", "boat", "wake");
        for (const Pipeline pipeline : {Pipeline::Fragment, Pipeline::Tuned}) {
            const std::string manifest = got(buildLiveEffect(effect, pipeline, 8)).manifest.dump();
            for (const char* field :
                 {"bed.ground", "pier.ground", "wake.waterlines", "boat.recordings", "boat.pose"}) {
                QVERIFY2(manifest.find(field) != std::string::npos, field);
            }
        }
    }

private:
    std::string write(const std::string& obj) {
        return m_scratch.write(fmt::format("{}.obj", m_files++), obj).string();
    }

    static void addReader(Effect& effect, const std::string& type, const std::string& input,
                          const std::string& mesh, const std::string& id) {
        effect.preset.nodes.push_back({id, type});
        effect.preset.wires.insert(
            effect.preset.wires.end(),
            {{{mesh, "mesh"}, {id, "mesh"}},
             {{"domain", "domain"}, {id, "domain"}},
             {{id, library()->find(type)->outputs.front().name}, Address::parse(input).value()}});
    }

    /// A node "it" of a type that reads the node "mesh".
    Effect basinWith(const std::string& type, const std::string& input, const std::string& obj,
                     Values values) {
        Effect effect = shallowBasin(m_bench.value(), {{"depth_right", -100.0}});
        values["file"] = write(obj);
        effect.preset.nodes.push_back({"mesh", "mesh", {}, values});
        addReader(effect, type, input, "mesh", "it");
        return effect;
    }

    Effect boat(const Values& values = {}) {
        return basinWith("detector/mesh", "tracking.detectors", objOf(placed(cuboid({1, 0.3, 0.4}))), values);
    }

    Effect rider() {
        Points circle;
        for (int point = 0; point < 24; ++point) {
            circle.push_back({2 + std::cos(point * pi / 12), 2 + std::sin(point * pi / 12)});
        }
        Effect effect = boat();
        attach(effect, "detector/path", "mesh.follows", {{"points", circle}});
        effect.preset.wires.push_back({{"domain", "domain"}, {"mesh", "domain"}});
        return effect;
    }

    static glm::vec3 poseOf(Simulation& simulation, int column, int row = 0) {
        const Image pose = simulation.readField(simulation.plan().scene->meshes.at(0).pose);
        return {pose.at(column, row, 0), pose.at(column, row, 1), pose.at(column, row, 2)};
    }

    std::unique_ptr<HeadlessContext> m_context;
    std::optional<Bench> m_bench;
    Scratch m_scratch;
    int m_files = 0;
};

QTEST_APPLESS_MAIN(MeshesTest)
#include "meshes.moc"
