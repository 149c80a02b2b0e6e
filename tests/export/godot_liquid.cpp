#include "core/export/coverage.h"
#include "core/solvers/particles/particles.h"
#include "tests/export/engines.h"
#include "tests/export/particle_rig.h"

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr int steps = 12;
constexpr double stepSeconds = 1.0 / 60;
constexpr double spacing = 0.005;
constexpr double cameraDistance = 0.25;
constexpr glm::ivec2 pictureSize(96, 64);
constexpr glm::dvec3 paddleStart(0.03, 0.02, 0);
constexpr glm::dvec3 paddleStride(-0.002, 0, 0);

/// A block that collapses against a paddle, beside a nozzle.
Effect pouring(const std::string& solver, const std::string& draw,
               const std::string& paddleFinish = "matte") {
    Effect effect = tumblingBlock();
    Preset& preset = effect.preset;
    preset.name = solver + " " + draw;
    preset.find("flip")->type = solver;
    preset.nodes.insert(preset.nodes.end(), {{"nozzle", "particles/emitter"}, {"paddle", "mesh"}});
    preset.wires.insert(preset.wires.end(), {{{"nozzle", "nozzle"}, {"flip", "emitters"}},
                                             {{"paddle", "mesh"}, {"flip", "obstacles"}}});
    set(effect, {{"box.center", Numbers{0, 0.045, 0}},
                 {"box.size", Numbers{0.12, 0.09, 0.06}},
                 {"box.cells", solver == "pbf" ? 24.0 : 12.0},
                 {"view.quality", "draft"},
                 {"box.software_cells", 12.0},
                 {"box.block_corner", Numbers{0, 0, 0}},
                 {"box.block_size", Numbers{0.06, 0.03, 0.04}},
                 {"flip.top_speed", 1.0},
                 {"nozzle.position", Numbers{-0.02, 0.07, 0.01}},
                 {"nozzle.radius", 0.008},
                 {"nozzle.speed", 0.3},
                 {"paddle.file", "cube.obj"},
                 {"paddle.finish", paddleFinish},
                 {"paddle.scale", Numbers{0.02, 0.04, 0.03}},
                 {"paddle.position", Numbers{paddleStart.x, paddleStart.y, paddleStart.z}},
                 {"paddle.rotation", Numbers{0, 20, 0}},
                 {"view.draw", draw},
                 {"view.distance", cameraDistance},
                 {"view.target", Numbers{0, 0}},
                 {"view.target_height", 0.03},
                 {"export.baked", false},
                 {"export.particle_textures", false}});
    return effect;
}

/// What the driver does through controls, as an artist would in the editor.
Effect steered(Effect effect) {
    set(effect, {{"nozzle.position", Numbers{0.04, 0.08, -0.01}}, {"nozzle.speed", 0.5}});
    const std::string place = attach(effect, "signal/vector3", "paddle.position", {{"y", paddleStart.y}});
    attach(effect, "signal/keyframes", place + ".x",
           {{"keys", Points{{0, paddleStart.x}, {1, paddleStart.x + paddleStride.x / stepSeconds}}},
            {"interpolation", "linear"},
            {"loop", false}});
    return effect;
}

Simulation after(const Effect& effect) {
    Simulation simulation = got(start(effect, device(), Pipeline::Tuned));
    advance(simulation, steps);
    return simulation;
}

using Vectors = std::vector<glm::vec4>;

Vectors vectorsOf(const void* bytes, size_t size) {
    Vectors vectors(size / sizeof(glm::vec4));
    std::memcpy(vectors.data(), bytes, size);
    return vectors;
}

Vectors vectorsOf(const Image& image) {
    return vectorsOf(image.samples.data(), image.samples.size() * sizeof(float));
}

/// The RMS distance between particles of the same id, in spacings. Infinite unless both have the same ids.
double gapBetween(const Vectors& some, const Vectors& others) {
    const auto byId = [](Vectors places) {
        std::erase_if(places, [](glm::vec4 place) { return place.w == 0; });
        std::sort(places.begin(), places.end(),
                  [](glm::vec4 one, glm::vec4 other) { return one.w < other.w; });
        return places;
    };
    const Vectors first = byId(some);
    const Vectors second = byId(others);
    if (first.size() != second.size() || first.empty()) {
        return std::numeric_limits<double>::infinity();
    }
    double sum = 0;
    for (size_t index = 0; index < first.size(); ++index) {
        sum += std::pow(glm::distance(first[index], second[index]), 2);
    }
    return std::sqrt(sum / static_cast<double>(first.size())) / spacing;
}

bool isLit(glm::vec4 pixel) {
    return pixel.r + pixel.g + pixel.b > 1e-3F;
}

bool isRed(glm::vec4 pixel) {
    return pixel.r > 0.99F && pixel.g + pixel.b < 1e-3F;
}

/// Of the pixels for which `among` holds, the share for which `test` does. Both take a pixel's index.
double shareOf(const std::function<bool(int)>& among, const std::function<bool(int)>& test) {
    double all = 0;
    double some = 0;
    for (int index = 0; index < pictureSize.x * pictureSize.y; ++index) {
        all += among(index) ? 1 : 0;
        some += among(index) && test(index) ? 1 : 0;
    }
    return some / all;
}

bool onLeft(int index) {
    return index % pictureSize.x < pictureSize.x / 2;
}

} // namespace

class GodotLiquidTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (godotProgram().isEmpty()) {
            QSKIP("Godot 4 is neither on PATH nor in $GODOT");
        }
        Json names = Json::array();
        for (const auto& [solver, draw] : cases) {
            const Effect effect = pouring(solver, draw);
            got(exportEffect(effect, nullptr, {"godot", m_scratch / ""}));
            names.push_back(exportNames(effect).snake);
        }
        m_scratch.write("cases.json",
                        Json{{"effects", names},
                             {"steps", steps},
                             {"step_s", stepSeconds},
                             {"distance", cameraDistance},
                             {"nozzle_position", {0.04, 0.08, -0.01}},
                             {"nozzle_speed", 0.5},
                             {"paddle_stride", {paddleStride.x, paddleStride.y, paddleStride.z}}}
                            .dump());
        runInGodot(m_scratch / "", "godot_liquid.gd");
        m_results = Json::parse(contentsOf(m_scratch / "results.json"));
    }

    void theParticlesAreSeafires_data() { addCases(); }
    void theParticlesAreSeafires() {
        const auto placesOf = [](const Effect& effect) {
            Simulation simulation = after(effect);
            return vectorsOf(simulation.readField(simulation.plan().particles->source.places));
        };
        const double plain = gapBetween(result("plain"), placesOf(effect()));
        const double driven = gapBetween(result("steered"), placesOf(steered(effect())));
        qInfo("%.2g spacings apart, and %.2g with a moving paddle and another nozzle", plain, driven);
        VERIFY_AT_MOST(plain, 0.1);
        VERIFY_AT_MOST(driven, 0.1);
        QVERIFY(gapBetween(result("plain"), result("steered")) > 1);
        QVERIFY(result("again") == result("plain"));
    }

    void theLiquidIsWhereSeafireDrawsIt_data() { addCases(); }
    void theLiquidIsWhereSeafireDrawsIt() {
        const Vectors own = vectorsOf(got(after(effect("hidden")).read("composite", pictureSize)));
        const auto covered = [&](int index) { return own[index].a > 0.5F; };
        const Vectors alone = result("alone");
        const Vectors outline = result("outline");
        const Vectors larger = result("larger");
        const Vectors orthogonal = result("orthogonal");
        const auto agreement = [&](const std::function<bool(int)>& drawn) {
            return shareOf([&](int index) { return covered(index) || drawn(index); },
                           [&](int index) { return covered(index) && drawn(index); });
        };
        const double same = agreement([&](int index) { return !isRed(outline[index]); });
        qInfo("%.1f%% of the outline is shared", 100 * same);
        QVERIFY(same > 0.85);
        QVERIFY(agreement([&](int index) {
                    return !isRed(larger[4 * index - 2 * (index % pictureSize.x)]);
                }) > 0.8);
        QVERIFY(agreement([&](int index) { return !isRed(orthogonal[index]); }) > 0.7);
        for (const char* name : {"turned", "msaa"}) {
            const Vectors other = result(name);
            QVERIFY2(shareOf(covered,
                             [&](int index) { return glm::distance(other[index], alone[index]) < 0.01F; }) >
                         0.97,
                     name);
        }
    }

    void theSceneHidesIt_data() { addCases(); }
    void theSceneHidesIt() {
        const Vectors outline = result("outline");
        const Vectors hidden = result("hidden");
        const auto isCard = [&](int index) { return isRed(hidden[index]); };
        // The surface's outline is softened over a pixel to either side of the card's edge.
        QCOMPARE(shareOf([&](int index) { return !isRed(outline[index]) && onLeft(index + 2); }, isCard),
                 1.0);
        QCOMPARE(shareOf([&](int index) { return !isRed(outline[index]) && !onLeft(index); }, isCard), 0.0);
    }

    void theSurfaceRefractsTheScene() {
        const Vectors alone = result("alone", surface);
        const Vectors backed = result("backed", surface);
        const auto wet = [&](int index) { return isLit(alone[index]); };
        const auto showsCard = [&](int index) { return backed[index].r > backed[index].b + 0.2F; };
        // Straight rays would show the card in all of the left half, and nowhere else.
        QVERIFY(shareOf(wet, showsCard) > 0.02);
        QVERIFY(shareOf(wet, [&](int index) { return showsCard(index) != onLeft(index); }) > 0.1);
    }

    void theSampleHasTheMeshesAndTheLiquidsShadow_data() { addCases(); }
    void theSampleHasTheMeshesAndTheLiquidsShadow() {
        Effect dry = effect();
        set(dry, {{"box.fill", "none"}, {"nozzle.speed", 0.0}});
        const Vectors own = vectorsOf(got(after(dry).read("composite", pictureSize)));
        const Vectors paddle = result("paddle");
        QVERIFY(shareOf([&](int index) { return own[index].a > 0.5F || !isRed(paddle[index]); },
                        [&](int index) { return own[index].a > 0.5F && !isRed(paddle[index]); }) > 0.95);

        const Vectors alone = result("alone");
        const Vectors shaded = result("sample");
        const Vectors unshaded = result("no shadow");
        const double darker = shareOf([&](int index) { return !isLit(alone[index]); },
                                      [&](int index) { return shaded[index].g < 0.9F * unshaded[index].g; });
        QVERIFY(darker > 0.002 && darker < 0.3);
    }

    void controlsOfTheSceneAreLeftOutAndSaySo() {
        Effect effect = pouring("flip", "surface");
        attach(effect, "mesh", "box.walls", {{"file", "cube.obj"}, {"scale", Numbers{0.01, 0.01, 0.01}}});
        effect.preset.controls = {{"yaw", {{"view", "yaw"}}},
                                  {"wall", {{effect.preset.nodes.back().id, "position"}}},
                                  {"flow", {{"nozzle", "speed"}}},
                                  {"gravity", {{"flip", "gravity"}}}};
        std::map<std::string, Layer> controls;
        for (const Coverage& part : got(coverageOf(effect, *got(findTarget("godot"))))) {
            if (part.isControl) {
                controls[part.name] = part.layer;
            }
        }
        const std::map<std::string, Layer> expected = {{"yaw", Layer::Unsupported},
                                                       {"wall", Layer::Unsupported},
                                                       {"flow", Layer::Live},
                                                       {"gravity", Layer::Baked},
                                                       {"nozzle_position", Layer::Live},
                                                       {"nozzle_direction", Layer::Live},
                                                       {"paddle_position", Layer::Live},
                                                       {"paddle_rotation", Layer::Live}};
        QVERIFY(controls == expected);
    }

private:
    static constexpr std::array<std::pair<const char*, const char*>, 2> cases = {
        {{"flip", "beads"}, {"pbf", "surface"}}};
    static constexpr const char* surface = "pbf_surface";

    static void addCases() {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("draw");
        for (const auto& [solver, draw] : cases) {
            QTest::addRow("%s_%s", solver, draw) << solver << draw;
        }
    }

    static Effect effect(const std::string& paddleFinish = "matte") {
        QFETCH(const QString, solver);
        QFETCH(const QString, draw);
        return pouring(solver.toStdString(), draw.toStdString(), paddleFinish);
    }

    [[nodiscard]] Vectors result(const std::string& name,
                                 const char* effect = QTest::currentDataTag()) const {
        const QByteArray bytes =
            QByteArray::fromBase64(m_results.at(effect).at(name).get<std::string>().c_str());
        return vectorsOf(bytes.constData(), bytes.size());
    }

    Scratch m_scratch;
    Json m_results;
};

QTEST_GUILESS_MAIN(GodotLiquidTest)
#include "godot_liquid.moc"
