#include "core/export/particles/field_files.h"
#include "core/export/particles/flow_volume.h"
#include "core/solvers/particles/particles.h"
#include "tests/export/hlsl_compiler.h"
#include "tests/export/particle_rig.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace seafire;
using namespace seafire::test;

namespace {

/// A vector and where it lies, both back in Seafire's world.
struct Arrow {
    glm::dvec3 place;
    glm::dvec3 velocity;
};

glm::dvec3 centreOf(int index, glm::ivec3 cells, glm::dvec3 least, glm::dvec3 greatest) {
    const glm::ivec3 cell(index % cells.x, index / cells.x % cells.y, index / (cells.x * cells.y));
    return glm::mix(least, greatest, (glm::dvec3(cell) + 0.5) / glm::dvec3(cells));
}

/// Three counts, two corners and the vectors, with only commas between. Z is up, Y points at the viewer, and
/// the unit is 1 cm.
std::vector<Arrow> readFga(const Path& file) {
    std::vector<double> numbers;
    for (const QByteArray& word : QByteArray::fromStdString(contentsOf(file)).split(',')) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || word != word.trimmed()) {
            qFatal("\"%s\" is no number", word.constData());
        }
    }
    const auto triple = [&](int index) {
        return glm::dvec3(numbers.at(3 * index), numbers.at(3 * index + 1), numbers.at(3 * index + 2));
    };
    const auto inWorld = [](glm::dvec3 v) { return glm::dvec3(v.x, v.z, v.y) / 100.0; };
    const glm::ivec3 cells = triple(0);
    if (std::ssize(numbers) != 9 + 3 * cells.x * cells.y * cells.z ||
        std::max({cells.x, cells.y, cells.z}) > 128) {
        qFatal("%s has the wrong size", file.c_str());
    }
    std::vector<Arrow> arrows(numbers.size() / 3 - 3);
    for (int index = 0; Arrow & arrow : arrows) {
        arrow = {inWorld(centreOf(index, cells, triple(1), triple(2))), inWorld(triple(3 + index))};
        ++index;
    }
    return arrows;
}

/// "VF_V", three counts of 16 bits, and floats. Y is up, and Z points away from the viewer. The sidecar has
/// the bounds.
std::vector<Arrow> readVf(const Path& folder) {
    const std::string bytes = contentsOf(folder / "it.vf");
    const auto count = [&](int at) { return qFromLittleEndian<quint16>(&bytes.at(at)); };
    const glm::ivec3 cells(count(4), count(6), count(8));
    if (!bytes.starts_with("VF_V") || std::ssize(bytes) != 10 + 12 * cells.x * cells.y * cells.z) {
        qFatal("it.vf has the wrong size");
    }
    const Json entry = Json::parse(contentsOf(folder / "it.field.json"))["fields"].back();
    const glm::dvec3 centre = tripleOf(entry["center"]);
    const glm::dvec3 half = 0.5 * tripleOf(entry["size"]);
    const glm::dvec3 mirror(1, 1, -1);
    std::vector<Arrow> arrows(bytes.size() / 12);
    for (int index = 0; Arrow & arrow : arrows) {
        const auto part = [&](int axis) {
            return qFromLittleEndian<float>(&bytes[10 + 12 * index + 4 * axis]);
        };
        arrow = {mirror * centreOf(index, cells, centre - half, centre + half),
                 mirror * glm::dvec3(part(0), part(1), part(2))};
        ++index;
    }
    return arrows;
}

/// No mirror and no swap of axes leaves it the same. It is linear, so resampling changes nothing.
glm::dvec3 skewFlow(glm::dvec3 p) {
    return {1 + 0.2 * p.y - 0.5 * p.z, -2 + 0.7 * p.x + 0.1 * p.z, 3 - 0.3 * p.x + 0.9 * p.y};
}

} // namespace

class ParticleFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void aKnownFlowArrivesInEachEnginesAxes_data() {
        QTest::addColumn<float>("degrees");
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("mostCells");
        QTest::newRow("square to the world") << 0.0F << 20 << 64;
        QTest::newRow("turned") << 35.0F << 20 << 64;
        QTest::newRow("longer than an engine takes") << 0.0F << 300 << 128;
    }

    void aKnownFlowArrivesInEachEnginesAxes() {
        QFETCH(float, degrees);
        QFETCH(int, length);
        QFETCH(int, mostCells);
        const Box box{{1, 0.5, -2},
                      glm::rotate(glm::mat4(1), glm::radians(degrees), {0.2, 1, 0.3}),
                      {length, 12, 16},
                      0.05F};
        Image velocity({box.cells.x, box.cells.y * box.cells.z}, 4);
        Image full(velocity.size, 1);
        for (int index = 0; index < std::ssize(full.samples); ++index) {
            const glm::vec3 own =
                glm::vec3(skewFlow(box.toWorld(centreOf(index, box.cells, {}, box.size())))) * box.axes;
            std::copy_n(&own.x, 3, &velocity.samples[4 * index]);
            full.samples[index] = 1;
        }
        // Dry for one moment in two, so half of the flow is left.
        FlowVolume volume(box);
        volume.add(velocity, full);
        volume.add(velocity, Image(velocity.size, 1));
        const VectorField world = volume.inWorld(mostCells);

        const Scratch scratch;
        for (const Layers& layers : {Layers{.fga = true}, Layers{.vf = true}}) {
            const auto output = got(OutputFolder::open(scratch / "", "test"));
            got(writeFieldFiles({.layers = layers, .name = "it"}, world, *output));
            got(output->commit());
            int inside = 0;
            const std::vector<Arrow> arrows = layers.fga ? readFga(scratch / "it.fga") : readVf(scratch / "");
            for (const Arrow& arrow : arrows) {
                const glm::vec3 own = box.fromWorld(arrow.place);
                const glm::vec3 within = glm::min(own, box.size() - own) / box.cellSize;
                const float depth = std::min({within.x, within.y, within.z});
                if (depth > 1) {
                    VERIFY_AT_MOST(glm::distance(arrow.velocity, 0.5 * skewFlow(arrow.place)), 1e-4);
                    ++inside;
                }
                QVERIFY(depth > -0.01 || arrow.velocity == glm::dvec3(0));
            }
            QVERIFY(inside > 2000);
            QVERIFY(degrees != 0 || world.size.x == std::min(length, mostCells));

            const VectorField loaded = got(loadField(scratch / "it.field.json"));
            QVERIFY(loaded.size == world.size);
            for (int index = 0; index < world.count(); ++index) {
                VERIFY_AT_MOST(glm::distance(loaded.vectors[index], world.vectors[index]), 1e-4);
            }
        }
    }

    /// In free fall under a steady wind, all of the liquid moves at acceleration times time.
    void aFallingBlocksFieldIsItsVelocityWhereItIs() {
        const Scratch scratch;
        Effect effect = tumblingBlock({{"box.rotation", Numbers{0, 40, 0}},
                                       {"box.block_corner", Numbers{0.1, 0.4, 0.1}},
                                       {"export.warm_up", 0.1},
                                       {"export.frames", 1.0}});
        attach(effect, "custom/force-3d", "flip.forces_3d",
               {{"code", "Force3d evaluate(Site at) {\n    return vec3(2.0, 0.0, -4.0);\n}\n"}});
        got(exportEffect(effect, &device(), {"field", scratch / ""}));
        glm::dvec3 middle(0);
        const std::map<int, Bead> beads = simulated(effect, 0, 6).front();
        for (const auto& [id, bead] : beads) {
            middle += bead.place / static_cast<double>(beads.size());
        }
        for (const std::vector<Arrow>& arrows : {readFga(scratch / "it.fga"), readVf(scratch / "")}) {
            int inside = 0;
            for (const Arrow& arrow : arrows) {
                const double distance = glm::distance(arrow.place, middle);
                if (distance < 0.12) {
                    VERIFY_AT_MOST(glm::distance(arrow.velocity, 0.1 * glm::dvec3(2, -9.81, -4)), 0.01);
                    ++inside;
                }
                QVERIFY(distance < 0.65 || arrow.velocity == glm::dvec3(0));
            }
            QVERIFY(inside > 2);
        }
    }

    void unityAndUnrealGetTheirOwnFieldWithTheTexturesAndTheFlipbook() {
        const Scratch scratch;
        const Path unity = exported(tumblingBlock(), "unity", scratch / "unity", &device());
        const Path unreal = exported(tumblingBlock(), "unreal", scratch / "unreal", &device());
        QVERIFY(exists(unity / "Flipbook/it_color.png") && exists(unreal / "SourceArt/it_color.png"));
        QVERIFY(!exists(unity / "Runtime") && !exists(unreal / "Source"));
        QVERIFY(filesUnder(unity, ".fga").empty() && filesUnder(unreal, ".vf").empty());
        QCOMPARE(readVf(unity / "Particles").size(), size_t{12} * 9 * 6);
        QCOMPARE(readFga(unreal / "SourceArt/it.fga").size(), size_t{12} * 9 * 6);

        const Json assets = runEditorScript(unreal)["assets"];
        for (const std::string role : ParticleSet::textureRoles) {
            const QString meta = contentsOf(unity / ("Particles/it_particle_" + role + ".png.meta")).c_str();
            for (const char* setting :
                 {"sRGBTexture: 0", "enableMipMap: 0", "filterMode: 0", "textureCompression: 0"}) {
                VERIFY_MENTIONS(meta, setting);
            }
            const Json& texture = assets.at("/SeafireIt/Textures/it_particle_" + role);
            QVERIFY(texture["srgb"] == false &&
                    texture["compression_settings"] == "TC_VECTOR_DISPLACEMENTMAP");
        }
        for (const Path& shader :
             {unity / "Shaders/Particles.hlsl", unreal / "Shaders/Public/Particles.ush"}) {
            const std::string use =
                "Texture2D A, B, C;\nfloat4 Show(uint id : SV_InstanceID) : SV_Position {\n"
                "float3 place, light;\nreturn SeafireItParticle(A, B, C, id, 0.1, place, light) "
                "? float4(place + light, SeafireItRadius) : 0; }";
            QCOMPARE(errorOf(compileHlsl(contentsOf(shader) + use, EShLangVertex, "Show")), "");
        }
    }
};

QTEST_GUILESS_MAIN(ParticleFieldsTest)
#include "particle_fields.moc"
