#include "core/media/image_file.h"
#include "core/text.h"
#include "tests/export/bake_reader.h"
#include "tests/export/water_rig.h"

#include <cstring>
#include <set>

using namespace seafire;
using namespace seafire::test;

namespace {

Effect smallCalibration() {
    return withExport(shipped("calibration", {"flow_cells=32", "dye_cells=128"}),
                      {{"frames", 4.0}, {"warm_up", 1.0}, {"atlas_size", Numbers{320, 320}}});
}

/// Leaves the sidecar out, which would change with a setting that did nothing else.
std::multiset<std::string> bytesOf(const Baked& baked) {
    std::multiset<std::string> contents;
    for (const Path& file : filesUnder(baked.folder / "", "")) {
        if (file.extension() != ".json") {
            contents.insert(contentsOf(file));
        }
    }
    return contents;
}

/// No flip or swap of axes leaves it the same.
glm::dvec2 lopsidedFlow(glm::dvec2 position) {
    return {0.1 + 0.2 * position.x + 0.4 * position.y, -0.3 + 0.05 * position.x + 0.7 * position.y};
}

/// Two metres by one, at step zero.
Effect lopsidedWater(const std::string& placement) {
    Effect effect =
        shipped("calibration", {"dye_cells=32", "flow_cells=32", "domain.size=2,1", "domain.sides=open",
                                "domain.ends=open", "landscape.placement=" + placement});
    effect.preset.remove("bump");
    attach(
        effect, "custom/force", "flow.kick",
        {{"code",
          "Force evaluate(Site at) { return vec2(0.1, -0.3) + mat2(0.2, 0.05, 0.4, 0.7) * at.position; }"}});
    return withExport(effect,
                      {{"frames", 1.0}, {"warm_up", 0.0}, {"atlas_size", Numbers{64, 32}}, {"gutter", 0.0}});
}

} // namespace

class BakeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingChangesTheBytes() {
        const Values changes = {{"buffer", "curl"},
                                {"layout", "sequence"},
                                {"frames", 3.0},
                                {"columns", 1.0},
                                {"atlas_size", Numbers{96, 128}},
                                {"frame_size", Numbers{24, 16}},
                                {"gutter", 2.0},
                                {"warm_up", 0.2},
                                {"stride", 3.0},
                                {"loop", false},
                                {"loop_blend", 1.0},
                                {"crop_min", Numbers{0.1, 0}},
                                {"crop_max", Numbers{1, 0.9}},
                                {"edge_fade", Numbers{0, 0.3}},
                                {"supersampling", 2.0},
                                {"format", "png16"},
                                {"alpha", "straight"},
                                {"intensity", 2.0},
                                {"as_shown", true},
                                {"motion_vectors", false},
                                {"normal_map", false},
                                {"height_map", false},
                                {"flow_map", true},
                                {"packed", "curl"},
                                {"normal_green", "down"},
                                {"vector_green", "down"},
                                {"fga", false},
                                {"vf", true},
                                {"field_cells", 5.0},
                                {"ramps", true}};
        Effect effect = withExport(smallCalibration(), {{"warm_up", 0.1},
                                                        {"atlas_size", Numbers{96, 96}},
                                                        {"frame_size", Numbers{16, 16}},
                                                        {"loop_blend", 0.5},
                                                        {"supersampling", 1.0},
                                                        {"fga", true}});
        set(effect, {{"flow_cells", 16.0}, {"dye_cells", 48.0}});
        const auto usual = bytesOf(Baked(effect, {}));
        QVERIFY(bytesOf(Baked(effect, {})) == usual);
        const std::set<std::string> groups = {"Flipbook", "Timing", "Picture", "Maps", "Fields and ramps"};
        size_t tried = 0;
        for (const ParameterType& parameter : library()->find("export")->parameters) {
            if (!groups.contains(parameter.group) || parameter.name == "baked" ||
                parameter.name == "water_maps") {
                continue;
            }
            QVERIFY2(changes.contains(parameter.name), parameter.name.c_str());
            const bool ofSequence = parameter.name == "frame_size";
            const Effect before = ofSequence ? withExport(effect, {{"layout", "sequence"}}) : effect;
            QVERIFY2(bytesOf(Baked(before, {*changes.find(parameter.name)})) !=
                         (ofSequence ? bytesOf(Baked(before, {})) : usual),
                     parameter.name.c_str());
            ++tried;
        }
        QCOMPARE(tried, changes.size());

        const Effect water = withExport(waterRig("waves"),
                                        {{"frames", 1.0}, {"warm_up", 0.0}, {"atlas_size", Numbers{32, 32}}});
        QVERIFY(bytesOf(Baked(water, {{"water_maps", false}})) != bytesOf(Baked(water, {})));
    }

    void calibrationReadsTheRightWayRound() {
        for (const bool up : {true, false}) {
            const Baked baked(smallCalibration(), {{"packed", "motion.g, height, curl, composite.a"}},
                              {.conventions = {up, !up}});
            const auto at = [&](const Texels& texels, double x, double y, int frame = 0) {
                return texels.bilinear(baked.place(frame, glm::dvec2(x, y) / 2.0));
            };
            // The F has an arm at its top right, and nothing at its bottom right.
            const Texels color = baked.decoded("color");
            QVERIFY(at(color, 0.6, 1.565).r > 0.8 && at(color, 0.6, 1.035).a == 0);
            // Frames 30 to 33: only the 0 and the 2 have a stroke at the lower left, and only the 0 lacks the
            // middle.
            for (int frame = 0; frame < 4; ++frame) {
                QCOMPARE(at(color, 1.232, 0.265, frame).a > 0.5, frame % 2 == 0);
                QCOMPARE(at(color, 1.296, 0.33, frame).a > 0.5, frame >= 2);
            }

            // The dot covers the 2 m in 64 frames.
            const double dot = 2 * 30.0 / 64;
            QVERIFY(at(color, dot, dot).g > 0.8);
            const Texels motion = baked.stored("motion");
            const glm::dvec2 vector = baked.motionAt(motion, 0, glm::dvec2(dot / 2));
            VERIFY_AT_MOST(glm::length(vector * 64.0 - 1.0), 0.02);
            QCOMPARE(at(motion, dot, dot).g > 0.5, !up);
            VERIFY_AT_MOST(glm::length(baked.motionAt(motion, 0, {0.15, 0.65}) * 64.0), 0.05);

            // The bump's height is 0.15 (1 - r²/0.25²) m, so 0.1 m from its top its slope is 0.48.
            const Texels normal = baked.decoded("normal");
            const double lean = 0.48 / std::hypot(1, 0.48);
            VERIFY_NEAR(at(normal, 1.72, 0.84).r, lean, 0.02);
            VERIFY_NEAR(at(normal, 1.62, 0.94).g, up ? lean : -lean, 0.02);
            VERIFY_NEAR(at(baked.decoded("height"), 1.62, 0.84).r, 0.15, 0.002);

            const Texels packed = baked.decoded("packed");
            VERIFY_NEAR(at(packed, dot, dot).r, up ? -vector.y : vector.y, 1e-9);
            VERIFY_NEAR(at(packed, 1.62, 0.84).g, 0.15, 0.002);
            QVERIFY(at(packed, 0.6, 0.97).b * at(packed, 0.97, 0.6).b < -1);
            QCOMPARE(at(packed, dot, dot).a, at(color, dot, dot).a);
        }
    }

    void dataKeepsItsUnits() {
        for (const auto& [format, tolerance] : {std::pair("png8", 4e-3), {"png16", 2e-5}, {"exr", 1e-6}}) {
            const Baked baked(lopsidedWater("ground"),
                              {{"buffer", "velocity"}, {"format", format}, {"flow_map", true}},
                              {.conventions = {.vectorGreenUp = false}});
            const glm::dvec2 truth = lopsidedFlow({1.5, 0.25});
            const glm::dvec2 place = baked.place(0, {0.75, 0.25});
            QCOMPARE(baked.entry("data")["channels"][0]["unit"].toString(), "m/s");
            VERIFY_AT_MOST(glm::distance(glm::dvec2(baked.decoded("data").bilinear(place)), truth),
                           tolerance);

            // The fastest cell is the top right one.
            const double top = lopsidedFlow(glm::dvec2(2, 1) - 1.0 / 32).x;
            const glm::dvec2 flow = baked.stored("flow").bilinear(place);
            VERIFY_AT_MOST(glm::distance(flow, 0.5 + 0.5 * glm::dvec2(truth.x, -truth.y) / top), tolerance);

            QVERIFY(got(loadFlipbook(baked.folder / "it.flipbook.json")) == baked.flipbook);
            const Image ours = got(decodeImage(baked.folder / baked.flipbook.textures.front().file));
            VERIFY_NEAR(ours.at(40, 3, 1), baked.stored("data").at(40, 28).g, 1e-6);
        }
    }

    void vectorFieldsLieInTheEnginesAxes() {
        for (const bool upright : {false, true}) {
            const Baked baked(lopsidedWater(upright ? "upright" : "ground"),
                              {{"fga", true}, {"vf", true}, {"field_cells", 8.0}});
            const auto flowAt = [](int x, int y) { return lopsidedFlow((glm::dvec2(x, y) + 0.5) / 4.0); };

            std::vector<double> fga;
            const std::string text = contentsOf(baked.folder / "it.fga");
            for (const std::string_view word : split(text, ',')) {
                fga.push_back(parseNumber(word).value());
            }
            const std::vector<double> header =
                upright ? std::vector<double>{8, 2, 4, -100, -25, -50, 100, 25, 50}
                        : std::vector<double>{8, 4, 2, -100, -50, -25, 100, 50, 25};
            QCOMPARE(fga.size(), size_t{9 + 3 * 64});
            QVERIFY(std::equal(header.begin(), header.end(), fga.begin()));

            const std::string vf = contentsOf(baked.folder / "it.vf");
            QCOMPARE(vf.size(), size_t{10 + 12 * 64});
            QCOMPARE(vf.substr(0, 10), std::string(upright ? "VF_V\10\0\4\0\2\0" : "VF_V\10\0\2\0\4\0", 10));
            for (int index = 0; index < 64; ++index) {
                // Unreal has Z up and centimetres, and its Y comes towards a viewer who has X on the right.
                glm::dvec2 flow = 100.0 * flowAt(index % 8, upright ? index / 16 : 3 - index / 8 % 4);
                const glm::dvec3 unreal(fga[9 + 3 * index], fga[10 + 3 * index], fga[11 + 3 * index]);
                VERIFY_AT_MOST(glm::distance(unreal, upright ? glm::dvec3(flow.x, 0, flow.y)
                                                             : glm::dvec3(flow.x, -flow.y, 0)),
                               0.01);
                // Unity has Y up, and its Z goes away from that viewer.
                flow = flowAt(index % 8, upright ? index / 8 % 4 : index / 16);
                std::array<float, 3> unity{};
                std::memcpy(unity.data(), &vf[10 + 12 * index], sizeof(unity));
                VERIFY_AT_MOST(glm::distance(glm::dvec3(unity[0], unity[1], unity[2]),
                                             upright ? glm::dvec3(flow, 0) : glm::dvec3(flow.x, 0, flow.y)),
                               1e-5);
            }
        }
    }

    void rampsBecomeTexturesAndCurves() {
        Effect effect = lopsidedWater("ground");
        set(effect, {{"look.shear_ramp", Ramp{{0.25, {0, 1, 0}}, {0.75, {4, 0, 2}}}}});
        const Baked baked(effect, {{"ramps", true}, {"format", "png16"}});
        QCOMPARE(contentsOf(baked.folder / "it_look_shear_ramp.csv"),
                 "0.250000,0.000000,1.000000,0.000000,1\n0.750000,4.000000,0.000000,2.000000,1\n");
        QCOMPARE(baked.entry("ramp")["file"].toString(), "it_look_shear_ramp.png");
        VERIFY_AT_MOST(glm::distance(glm::dvec3(baked.decoded("ramp").bilinear({96, 0})), {1, 0.75, 0.5}),
                       1e-3);
    }

    void inkKeepsItsColoursInBothKindsOfAlpha() {
        Effect effect = emptyWater({{"look.pigment", 1.0},
                                    {"look.ambient_color", Numbers{0.9, 0.8, 0.7}},
                                    {"look.bio_emissive_strength", 0.0}});
        addDisc(effect);
        Simulation live = got(start(effect, device(), Pipeline::Reference));
        live.step();
        const Image composite = got(live.read("composite"));
        for (const bool straight : {false, true}) {
            const Baked baked(effect, {{"alpha", straight ? "straight" : "premultiplied"},
                                       {"layout", "sequence"},
                                       {"frames", 1.0},
                                       {"frame_size", Numbers{64, 64}},
                                       {"supersampling", 1.0},
                                       {"warm_up", 1.0 / 60}});
            const Texels ink = baked.decoded("color");
            for (int x = 0; x < 64; ++x) {
                const glm::dvec4 texel = ink.at(x, 32);
                const glm::dvec3 shown =
                    glm::dvec3(texel) * (straight ? texel.a : 1) + glm::dvec3(0.9, 0.8, 0.7) * (1 - texel.a);
                for (int channel = 0; channel < 3; ++channel) {
                    VERIFY_NEAR(shown[channel], composite.at(x, 31, channel), 0.006);
                }
            }
            // Straight colour carries on where nothing shows, so that filtering finds no black there.
            QCOMPARE(ink.at(2, 2).a, 0.0);
            QCOMPARE(ink.at(2, 2).b > 0.2, straight);
        }
    }

    void everyBufferCanBeBaked() {
        const Effect effect = withExport(smallCalibration(), {{"frames", 1.0},
                                                              {"warm_up", 0.2},
                                                              {"atlas_size", Numbers{48, 48}},
                                                              {"supersampling", 1.0},
                                                              {"normal_map", false},
                                                              {"height_map", false}});
        const Plan plan = got(effect.compile(Pipeline::Reference));
        for (const Buffer& buffer : plan.buffers) {
            const bool light = buffer.name == "beauty" || buffer.name == "composite";
            const Baked baked(effect, {{"buffer", buffer.name}});
            QCOMPARE(baked.entry(light ? "color" : "data")["channels"].toArray().size(),
                     light ? 4 : buffer.channels);
            QCOMPARE(baked.flipbook.find("motion") != nullptr, buffer.name != "beauty");
        }
        // The top of the bump faces the camera in the lower right of its view.
        const Baked beauty(effect, {{"buffer", "beauty"}});
        const Texels view = beauty.decoded("color");
        QVERIFY(view.bilinear(beauty.place(0, {0.77, 0.44})).r >
                5 * view.bilinear(beauty.place(0, {0.77, 0.7})).r);

        const Baked packaged(effect, {{"buffer", "curl"}, {"layout", "sequence"}}, {.forPackage = true});
        QVERIFY(!packaged.flipbook.sequence && packaged.flipbook.find("color") != nullptr);
    }

    void everyPipelineBakesTheSame() {
        const Texels reference = Baked(smallCalibration(), {{"loop_blend", 0.5}}).stored("motion");
        for (const Pipeline pipeline : {Pipeline::Fragment, Pipeline::Tuned}) {
            const Texels other =
                Baked(smallCalibration(), {{"loop_blend", 0.5}}, {pipeline}).stored("motion");
            double sum = 0;
            for (size_t index = 0; index < other.values.size(); ++index) {
                sum += 255 * glm::distance(other.values[index], reference.values.at(index));
            }
            VERIFY_AT_MOST(sum / other.values.size(), 0.1);
        }
    }

    void badSettingsNameTheirCause() {
        const std::vector<std::pair<Values, const char*>> cases = {
            {{{"buffer", "velocty"}}, "velocity"},
            {{{"frames", 10000.0}}, "export.atlas_size"},
            {{{"atlas_size", Numbers{16384, 16384}}}, "the limit is 4096"},
            {{{"crop_min", Numbers{0.6, 0}}, {"crop_max", Numbers{0.5, 1}}}, "export.crop_max"},
            {{{"packed", "heat.g"}}, "there is no heat.g"},
            {{{"packed", "heat."}}, "there is no heat."},
            {{{"packed", "heat heat heat heat heat"}}, "names 5 channels"},
            {{{"packed", "beauty.r"}}, "camera"},
            {{{"buffer", "beauty"}}, "export.normal_map"}};
        for (const auto& [settings, cause] : cases) {
            VERIFY_MENTIONS(errorOf(estimateBakeBytes(withExport(smallCalibration(), settings), {})), cause);
        }
        const Scratch folder;
        Effect glowing = withExport(smallCalibration(), {{"alpha", "straight"}, {"warm_up", 0.1}});
        set(glowing, {{"glow.brightness", 5.0}});
        VERIFY_MENTIONS(errorOf(bakeInto(folder / "", glowing)), "use premultiplied");
    }

    void damagedFilesAreRefused() {
        const Baked baked(lopsidedWater("ground"), {});
        const std::string sidecar = contentsOf(baked.folder / "it.flipbook.json");
        for (const auto& [from, to] : {std::pair("\"frames\": 1", "\"frames\": 2"),
                                       {"\"gutter\": 0", "\"gutter\": 16"},
                                       {"[64, 32]", "[64]"},
                                       {"it_color", "../it_color"},
                                       {"\"version\": 1", "\"version\": 9"}}) {
            const Path file = baked.folder.write("changed.json", replaced(sidecar, from, to));
            VERIFY_MENTIONS(errorOf(loadFlipbook(file)), "changed.json");
        }
        const std::string png = contentsOf(baked.folder / "it_color.png");
        VERIFY_MENTIONS(errorOf(decodeImage(baked.folder.write("cut.png", png.substr(0, 60)))), "as a PNG");
        // A file's first bytes say what it is, and not its name.
        VERIFY_MENTIONS(errorOf(decodeImage(baked.folder.write("wrong.exr", "v/1\x01" + png))), "as an EXR");
    }
};

QTEST_GUILESS_MAIN(BakeFilesTest)
#include "bake_files.moc"
