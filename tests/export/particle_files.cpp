#include "core/export/coverage.h"
#include "core/text.h"
#include "tests/export/particle_rig.h"

#include <sstream>

using namespace seafire;
using namespace seafire::test;

namespace {

/// Half a level of 16 bits along each side of the box, and a float's rounding.
constexpr double placeTolerance = 1.3e-5;

/// Reads the vertices of any binary PLY file by its header, as a property's values by its name.
std::map<std::string, std::vector<double>> readPly(const Path& file) {
    std::istringstream stream(contentsOf(file));
    std::vector<std::pair<std::string, std::string>> properties;
    size_t count = 0;
    std::string header;
    for (std::string line; std::getline(stream, line) && line != "end_header"; header += line + "\n") {
        std::string keyword, first, second;
        std::istringstream(line) >> keyword >> first >> second;
        count = keyword == "element" && first == "vertex" ? std::stoul(second) : count;
        if (keyword == "property") {
            properties.emplace_back(first, second);
        }
    }
    std::map<std::string, std::vector<double>> values;
    const auto read = [&](auto value) {
        stream.read(reinterpret_cast<char*>(&value), sizeof(value));
        return static_cast<double>(value);
    };
    for (size_t vertex = 0; vertex < count; ++vertex) {
        for (const auto& [type, name] : properties) {
            values[name].push_back(type == "float" ? read(float())
                                   : type == "int" ? read(int32_t())
                                                   : read(uint8_t()));
        }
    }
    if (!header.starts_with("ply\nformat binary_little_endian 1.0\n") || !stream || stream.peek() != EOF) {
        qFatal("%s is not what its header says", file.c_str());
    }
    return values;
}

/// Eight bits of sRGB hold a colour to within 0.6% of its intensity.
bool isSameLight(glm::dvec3 stored, glm::dvec3 light) {
    const glm::dvec3 miss = glm::abs(stored - light);
    return std::max({miss.r, miss.g, miss.b}) < 0.006 * std::max({1.0, light.r, light.g, light.b});
}

Result<Exported> exportTo(const Path& folder, const std::string& target, const Effect& effect,
                          const Progress& progress = {}) {
    return exportEffect(effect, &device(), {target, folder}, progress);
}

/// The fastest particles outshine white many times.
Effect brightBlock(const Values& values = {}) {
    Effect effect = tumblingBlock({{"view.speed_colors", Ramp{{0, {0, 0, 0}}, {1, {2, 9, 20}}}}});
    set(effect, values);
    return effect;
}

} // namespace

class ParticleFilesTest : public QObject {
    Q_OBJECT

private slots:
    void plyFilesHoldTheSimulation() {
        const Scratch scratch;
        const Effect effect = brightBlock({{"export.particle_limit", 10.0}});
        const Written written = got(exportTo(scratch / "", "ply", effect)).written;
        QCOMPARE(written.files.size(), size_t{5});
        const auto moments = simulated(effect, 6);
        for (const int frame : {0, 3}) {
            const auto ply = readPly(scratch / ("it.000" + std::to_string(frame) + ".ply"));
            const std::map<int, Bead>& beads = moments[2 * frame];
            QCOMPARE(ply.at("id").size(), beads.size());
            QVERIFY(*std::max_element(ply.at("intensity").begin(), ply.at("intensity").end()) > 2);
            for (size_t at = 0; at < beads.size(); ++at) {
                const auto triple = [&](const char* x, const char* y, const char* z) {
                    return glm::dvec3(ply.at(x)[at], ply.at(y)[at], ply.at(z)[at]);
                };
                const Bead& bead = beads.at(static_cast<int>(ply.at("id")[at]));
                QVERIFY(triple("x", "y", "z") == bead.place && triple("vx", "vy", "vz") == bead.velocity);
                const glm::dvec3 srgb = triple("red", "green", "blue") / 255.0;
                QVERIFY(isSameLight(ply.at("intensity")[at] *
                                        glm::dvec3(toLinear(srgb.r), toLinear(srgb.g), toLinear(srgb.b)),
                                    bead.light));
            }
        }
        const auto estimate = static_cast<double>(got(estimateExportBytes(effect, *got(findTarget("ply")))));
        VERIFY_NEAR(estimate / static_cast<double>(written.bytes), 1.0, 0.25);
    }

    void texturesHoldTheSimulationAndItsCamera() {
        const Scratch scratch;
        got(exportTo(scratch / "", "particles", brightBlock()));
        const StoredParticles stored(scratch / "");
        const auto moments = simulated(brightBlock(), 6);
        QCOMPARE(stored.count, std::ssize(moments[0]));
        for (int frame = 0; frame < stored.frames; ++frame) {
            for (int index = 0; const auto& [id, bead] : moments[2 * frame]) {
                const Bead read = stored.at(index++, frame);
                VERIFY_AT_MOST(glm::distance(read.place, bead.place), placeTolerance);
                QVERIFY(isSameLight(read.light, bead.light));
                QCOMPARE(read.state, frame < 3 ? 255 : 128);
            }
        }
        const double turn = glm::radians(25.0);
        const glm::dvec3 back(std::sin(turn) * std::cos(turn), std::sin(turn),
                              std::cos(turn) * std::cos(turn));
        const glm::dvec3 eye = tripleOf(stored.sidecar["eye"]);
        VERIFY_AT_MOST(glm::distance(eye, glm::dvec3(0.2, 0.3, -0.2) + 2.0 * back), 1e-5);
        VERIFY_AT_MOST(glm::distance(glm::normalize(eye - tripleOf(stored.sidecar["target"])), back), 1e-5);
        VERIFY_NEAR(stored.sidecar["field_of_view"].get<double>(), 35, 1e-4);
    }

    /// Each eighth of the block must keep its share.
    void thinningIsEvenAndKeepsTheVolume() {
        const Scratch scratch;
        const Effect effect = tumblingBlock(
            {{"export.warm_up", 0.0}, {"export.frames", 1.0}, {"export.particle_limit", 128.0}});
        got(exportTo(scratch / "", "particles", effect));
        const StoredParticles stored(scratch / "");
        QCOMPARE(stored.count, 128);
        QCOMPARE(stored.sidecar["simulated"].get<int>(), 512);
        VERIFY_NEAR(stored.sidecar["radius"].get<double>(), std::cbrt(4.0) * 0.6 * 0.05, 1e-6);
        std::array<int, 8> eighths{};
        std::array<int, 8> seats{};
        for (int index = 0; index < stored.count; ++index) {
            const glm::ivec3 halfCell = (stored.at(index, 0).place - glm::dvec3(-0.3, 0.3, -0.5)) / 0.05;
            ++eighths.at(halfCell.x / 4 + 2 * (halfCell.y / 4) + 4 * (halfCell.z / 4));
            ++seats.at(halfCell.x % 2 + 2 * (halfCell.y % 2) + 4 * (halfCell.z % 2));
        }
        for (size_t part = 0; part < 8; ++part) {
            VERIFY_NEAR(eighths[part], 16, 2);
            VERIFY_NEAR(seats[part], 16, 6);
        }
    }

    /// With no room to spare, the nozzle takes each id as soon as the drain frees it.
    void birthsAndDeathsDoNotStreak() {
        const Scratch scratch;
        Effect effect = tumblingBlock({{"flip.spare", 0.0}, {"export.frames", 8.0}});
        attach(effect, "particles/drain", "flip.drains",
               {{"position", Numbers{-0.15, 0.1, -0.35}}, {"radius", 0.2}});
        attach(effect, "particles/emitter", "flip.emitters",
               {{"position", Numbers{0.75, 0.85, 0}}, {"radius", 0.1}});
        got(exportTo(scratch / "", "particles", effect));
        const StoredParticles stored(scratch / "");
        int leaps = 0;
        int absent = 0;
        for (int index = 0; index < stored.count; ++index) {
            for (int frame = 0; frame + 1 < stored.frames; ++frame) {
                const Bead from = stored.at(index, frame);
                const Bead to = stored.at(index, frame + 1);
                // The solver's top speed is 5 m/s, and the nozzle is a metre from the drain.
                const bool same =
                    from.state != 0 && to.state != 0 && glm::distance(from.place, to.place) < 0.3;
                QCOMPARE(from.state == 255, same);
                leaps += from.state == 128 && to.state != 0 ? 1 : 0;
                absent += from.state == 0 ? 1 : 0;
            }
        }
        QVERIFY2(leaps > 0 && absent > 0, qPrintable(QString("%1 leaps, %2 absent").arg(leaps).arg(absent)));
    }

    void aLoopHandsOverParticleByParticle() {
        const Scratch scratch;
        const Effect effect =
            tumblingBlock({{"export.loop", true}, {"export.frames", 8.0}, {"export.loop_blend", 0.5}});
        got(exportTo(scratch / "", "particles", effect));
        const StoredParticles stored(scratch / "");
        const auto moments = simulated(effect, 24);
        std::array<int, 8> ends{};
        for (int index = 0; const auto& [id, bead] : moments[0]) {
            bool later = true;
            for (int frame = 0; frame < 8; ++frame) {
                const Bead read = stored.at(index, frame);
                VERIFY_AT_MOST(
                    glm::distance(read.place, moments.at(2 * (frame + (later ? 8 : 0))).at(id).place),
                    placeTolerance);
                ends.at(frame) += read.state == 128 ? 1 : 0;
                later = later && read.state == 255;
            }
            ++index;
        }
        for (int frame = 0; frame < 8; ++frame) {
            VERIFY_NEAR(ends.at(frame), frame < 4 ? stored.count / 4 : 0, frame < 4 ? 4 : 0);
        }
    }

    void theFlipbookIsTheCamerasPictureWithoutItsBackground() {
        const Effect effect = tumblingBlock();
        const Baked baked(effect, {{"format", "exr"}, {"edge_fade", Numbers{0, 0}}});
        QCOMPARE(baked.sidecar["textures"].toArray().size(), 1);
        const Texels atlas = baked.decoded("color");
        Simulation simulation = got(start(effect, device(), Pipeline::Reference));
        advance(simulation, tumblingWarmUpSteps);
        for (int frame = 0; frame < 4; ++frame, advance(simulation, 2)) {
            const Image live = got(simulation.read("composite", glm::ivec2(64)));
            double covered = 0;
            for (int texel = 0; texel < 64 * 64; ++texel) {
                const glm::ivec2 at(texel % 64, texel / 64);
                const glm::dvec4 read = atlas.bilinear(baked.place(frame, (glm::dvec2(at) + 0.5) / 64.0));
                for (int channel = 0; channel < 4; ++channel) {
                    VERIFY_NEAR(read[channel], live.at(at.x, at.y, channel), 1e-3);
                }
                covered += read.a / (64 * 64);
            }
            QVERIFY(covered > 0.05 && covered < 0.5);
        }
    }

    void coverageSaysThatOnlyGodotIsLive() {
        const std::vector<Coverage> inGodot = got(coverageOf(tumblingBlock(), *got(findTarget("godot"))));
        QCOMPARE(findNamed(inGodot, "flip")->layer, Layer::Live);
        for (const char* target : {"web", "unity", "unreal"}) {
            for (const Coverage& part : got(coverageOf(shipped("sound-pond"), *got(findTarget(target))))) {
                QVERIFY2(part.layer == Layer::Baked, part.name.c_str());
                QCOMPARE(part.note.message().starts_with("is not live"), part.name == "flip");
            }
        }
    }

    void aSurfaceBakesAsBeadsDo() {
        const Scratch scratch;
        for (const std::string target : {"flipbook", "particles", "ply", "field", "unity"}) {
            const auto written = [&](const std::string& draw) {
                return got(exportTo(scratch / (target + draw), target,
                                    tumblingBlock({{"view.draw", draw}, {"export.frames", 1.0}})))
                    .written;
            };
            const Written surface = written("surface");
            QCOMPARE(surface.files.size(), written("beads").files.size());
            QCOMPARE(describe(surface.notes).find("live only in the target \"godot\"") != std::string::npos,
                     target == "unity");
        }
        for (const char* file : {"particles%s/it_particle_position_low.png", "field%s/it.vf"}) {
            const std::string beads = contentsOf(scratch / replaced(file, "%s", "beads"));
            QVERIFY(!beads.empty() && beads == contentsOf(scratch / replaced(file, "%s", "surface")));
        }
        QVERIFY(glm::length(StoredParticles(scratch / "particlessurface").at(0, 0).light) > 0);
        QVERIFY(Baked(tumblingBlock({{"view.draw", "surface"}}), {{"frames", 1.0}}).number("peak") > 0);
    }

    void anExportSaysWhenItIsOfTheSoftwareTier() {
        const Scratch scratch;
        const Effect effect =
            tumblingBlock({{"box.cells", 24.0}, {"box.software_cells", 12.0}, {"export.frames", 1.0}});
        const Exported exported = got(exportTo(scratch / "", "particles", effect));
        QCOMPARE(exported.softwareTier, device().software);
        QCOMPARE(describe(exported.written.notes).find("software renderer") != std::string::npos,
                 device().software);
        QCOMPARE(StoredParticles(scratch / "").count, device().software ? 512 : 4096);
        const Effect flat =
            withExport(emptyWater(), {{"warm_up", 0.0}, {"frames", 1.0}, {"atlas_size", Numbers{32, 32}}});
        QVERIFY(!got(exportTo(scratch / "flat", "flipbook", flat)).softwareTier);
    }

    void whatCannotBeWrittenIsRefusedWithItsCause() {
        const Scratch scratch;
        const auto refusal = [&](const std::string& target, const Effect& effect) {
            return errorOf(exportTo(scratch / "out", target, effect));
        };
        VERIFY_MENTIONS(refusal("ply", shipped("fire")), "has none; wire FLIP");
        VERIFY_MENTIONS(refusal("particles", shipped("pool")), "has none; wire FLIP");
        VERIFY_MENTIONS(refusal("field", shipped("fire")), "turn on fga or vf");
        VERIFY_MENTIONS(refusal("gltf", tumblingBlock()), "\"ply\" holds their points");
        VERIFY_MENTIONS(
            refusal("web", tumblingBlock({{"export.baked", false}, {"export.particle_textures", false}})),
            "cannot run live");
        VERIFY_MENTIONS(refusal("flipbook", tumblingBlock({{"export.normal_map", true}})),
                        "export.normal_map");
        VERIFY_MENTIONS(refusal("flipbook", tumblingBlock({{"export.buffer", "particles"}})), "is a list");
        VERIFY_MENTIONS(refusal("particles", tumblingBlock({{"export.frames", 5000.0}})),
                        "at most 4096 frames");
        VERIFY_MENTIONS(refusal("particles", tumblingBlock({{"export.frames", 4000.0}, {"box.cells", 30.0}})),
                        "room for 4096 particles");
        VERIFY_MENTIONS(refusal("ply", tumblingBlock({{"box.fill", "none"}})), "no particle in any frame");
        QCOMPARE(scratch.fileCount(), 0);
    }

    void aNanOrACancelLeavesTheEarlierExport() {
        const Scratch scratch;
        for (const std::string target : {"ply", "particles", "field"}) {
            std::vector<double> heard;
            const Written earlier = got(exportTo(scratch / target, target, tumblingBlock(), [&](double done) {
                                        heard.push_back(done);
                                        return true;
                                    })).written;
            QVERIFY(std::is_sorted(heard.begin(), heard.end()) && heard.back() == 1 &&
                    heard[heard.size() - 2] > 0.9);
            const std::string bytes = contentsOf(earlier.files.front());

            Effect other = tumblingBlock({{"export.warm_up", 0.1}});
            VERIFY_MENTIONS(
                errorOf(exportTo(scratch / target, target, other, [](double done) { return done < 0.8; })),
                "cancelled");
            attach(other, "custom/force-3d", "flip.forces_3d",
                   {{"code", "Force3d evaluate(Site at) { return vec3(uintBitsToFloat(uCounts.y > 8u ? "
                             "0x7fc00000u : 0u)); }"}});
            VERIFY_MENTIONS(errorOf(exportTo(scratch / target, target, other)), "NaN");
            QVERIFY(contentsOf(earlier.files.front()) == bytes);
            QCOMPARE(filesUnder(scratch / target, "").size(), earlier.files.size() + 1);
        }
    }

    void aLookUnderASceneViewStillExportsLive() {
        const Scratch scratch;
        const auto shownBy = [](const std::string& type) {
            Effect effect = shipped("validation/flash", {"export.baked=false"});
            Preset& preset = effect.preset;
            preset.remove(preset.sources({"display", "scene"}).front().node);
            preset.nodes.push_back({"view", type});
            preset.wires.push_back({{"view", "scene"}, {"display", "scene"}});
            preset.wires.push_back({{"look", "surface"}, {"view", "surface"}});
            return effect;
        };
        Effect draped = shownBy("scene-view");
        attach(draped, "sky", "view.sky");
        const std::string mesh = attach(draped, "mesh", "view.scenery", {{"file", "pond.obj"}});
        draped.preset.controls.push_back({"fog", {{"view", "fog"}}});
        for (const Pipeline pipeline : {Pipeline::Fragment, Pipeline::Tuned}) {
            QVERIFY(got(buildLiveEffect(draped, pipeline, 4)).manifest ==
                    got(buildLiveEffect(shownBy("flat-view"), pipeline, 4)).manifest);
        }
        for (const char* target : {"godot", "web", "unity", "unreal"}) {
            got(exportEffect(draped, nullptr, {target, scratch / target}));
        }
        for (const Coverage& part : got(coverageOf(draped, *got(findTarget("web"))))) {
            QCOMPARE(part.layer == Layer::Unsupported,
                     (std::set<std::string>{"view", "sky", mesh, "fog"}).contains(part.name));
        }

        const Values small = {{"warm_up", 0.1}, {"frames", 1.0}, {"atlas_size", Numbers{32, 32}}};
        QVERIFY(Baked(draped, small).stored("color").values ==
                Baked(shownBy("flat-view"), small).stored("color").values);
        draped.preset.remove("look");
        VERIFY_MENTIONS(errorOf(exportEffect(draped, nullptr, {"godot", scratch / "meshes"})),
                        "nothing to run");
        QVERIFY(Baked(draped, small).number("peak") > 0);
    }
};

QTEST_GUILESS_MAIN(ParticleFilesTest)
#include "particle_files.moc"
