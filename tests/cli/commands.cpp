#include "core/json.h"
#include "core/media/image_file.h"
#include "core/media/measure.h"
#include "core/preset/preset_file.h"
#include "core/text.h"
#include "tests/cli/program.h"
#include "tests/sound.h"
#include "tests/support.h"

#include <tinyexr.h>

#include <cstring>

using namespace seafire;
using namespace seafire::test;

namespace {

Image readNpy(const Path& file, glm::ivec2 size, int channels) {
    const std::string bytes = contentsOf(file);
    const QByteArray shape = QString::asprintf("(%d, %d, %d)", size.y, size.x, channels).toLatin1();
    if (bytes.find(shape.toStdString()) == std::string::npos) {
        qFatal("%s is not shaped %s", file.c_str(), shape.data());
    }
    Image image(size, channels);
    const size_t length = image.samples.size() * sizeof(float);
    std::memcpy(image.samples.data(), &bytes[bytes.size() - length], length);
    return image;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void liquidsListsTheTableAndPrintsASheet() {
        const Json liquids = cli({"liquids", "--json"}).json().at("liquids");
        QCOMPARE(liquids.size(), size_t{14});
        for (const Json& liquid : liquids) {
            for (const char* key : {"id", "density_kg_m3", "viscosity_pa_s", "tension_n_m", "n",
                                    "absorption_per_m", "source"}) {
                QVERIFY2(liquid.contains(key), key);
            }
        }
        QCOMPARE(liquids[0]["n"][0].get<double>(), 1.33273);
        const Json glycerol = cli({"liquids", "glycerol", "--json"}).json().at("liquids").at(0);
        QVERIFY(glycerol["absorption_per_m"] == Json({nullptr, nullptr, nullptr}));
        QVERIFY(glycerol["sheet"].at("attenuation_distance_m").is_null());
        VERIFY_MENTIONS(cli({"liquids", "water"}).out.c_str(), "0.2313 m/s");
        VERIFY_MENTIONS(cli({"liquids", "honey"}).out.c_str(), "typical values");
        QVERIFY(glycerol["elasticity_pa"] == 0 && glycerol.at("relaxation_s").is_null());
        QVERIFY(liquids.back()["elasticity_pa"] == 400 && liquids.back()["relaxation_s"] == 1);
        VERIFY_MENTIONS(cli({"liquids", "slime"}).out.c_str(), "400 Pa");
        const Run slip = cli({"liquids", "hony"});
        QCOMPARE(slip.code, 1);
        VERIFY_MENTIONS(slip.err, "did you mean \"honey\"");
    }

    void anOpticsPageIsInspectedAndGivesASheet() {
        const Scratch folder;
        const Path page = folder.write(
            "glass.YML", "DATA:\n- type: formula 5\n  wavelength_range: 0.5 1\n  coefficients: 1.5\n");
        const Json facts = cli({"inspect", page, "--json"}).json();
        QVERIFY(facts.at("n") == Json({1.5, 1.5, nullptr}));
        QVERIFY(facts.at("absorption_per_m") == Json({nullptr, nullptr, nullptr}));
        const Json sheet = cli({"liquids", page, "--json"}).json().at("liquids").at(0).at("sheet");
        QCOMPARE(sheet["f0"][1].get<double>(), 0.04);
    }

    void imagesAndTracksAreInspected() {
        const Scratch folder;
        Image image({2, 1}, 3);
        image.samples = {1, 2, 3, 3, 70000, std::nanf("")};
        const Json facts = cli({"inspect", folder.write("a.exr", got(encodeExr(image))), "--json"}).json();
        QVERIFY(facts.at("width") == 2 && facts.at("height") == 1 && facts.at("non_finite") == 1);
        QVERIFY(facts.at("mean") == Json({2, 35001, 3}) && facts.at("max") == 70000);

        const Json track =
            cli({"inspect", folder.write("a.csv", "0,a,1,2,0.1\n1.5,a,3,0.5,0.1\n"), "--json"}).json();
        QVERIFY(track.at("objects") == 1 && track.at("end_s") == 1.5 && track.at("min") == Json({1, 0.5}));
    }

    void inspectMeasuresMeshesAndRecordings() {
        const Scratch folder;
        const Json mesh =
            cli({"inspect", folder.write("a.OBJ", "v 0 0 1\nv 2 0 1\nv 2 3 1\nv 0 3 1\nf 1 2 3 4\n"),
                 "--json"})
                .json();
        QVERIFY(mesh["triangles"] == 2 && mesh["area"] == 6 && mesh["max"] == Json({2, 3, 1}));

        const auto tone = [](double seconds, int) { return std::sin(2 * std::numbers::pi * 1000 * seconds); };
        const Json sound = cli({"inspect", folder.write("a.wav", wavOf(8000, 2, 1, tone)), "--json"}).json();
        QVERIFY(sound["sample_rate"] == 8000 && sound["channels"] == 2 && sound["frames"] == 8000);
        QVERIFY(std::abs(sound["rms"].get<double>() - std::sqrt(0.5)) < 1e-6);
        QVERIFY(sound["bands"]["mids"]["mean"] > 0.95 && sound["bands"]["treble"]["mean"] < 0.05);
    }

    void inspectNamesTheFileThatItCannotRead() {
        const Scratch folder;
        for (const char* name : {"a.png", "a.exr", "a.hdr", "a.yml", "a.csv", "a.obj", "a.wav", "a.doc"}) {
            for (const Path& file : {folder.write(name, "neither"), folder / "lost" / name}) {
                const Run run = cli({"inspect", file, "--json"});
                QVERIFY2(run.code == 1 && run.json().at("errors").at(0).at("file") == file.string(), name);
            }
        }
    }

    void exportReportsWhatItWroteAndNeedsNoOpenGlUnlessItBakes() {
        const Scratch folder;
        const std::map<QString, QString> noOpenGl = {{"__EGL_VENDOR_LIBRARY_FILENAMES", "/none"}};
        const Run run = cli({"export", "snow", "--target", "godot", "--out", folder / "a b/海", "--set",
                             "export.baked=false", "--json"},
                            noOpenGl);
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const Json json = run.json();
        uintmax_t bytes = 0;
        for (const Json& file : json["files"]) {
            bytes += std::filesystem::file_size(file.get<std::string>());
        }
        QVERIFY(bytes > 0 && bytes == json["bytes"]);
        QVERIFY(json["tried_in_engine"] == true && json["notes"].empty());
        QVERIFY(json["nodes"][0]["layer"] == "live" && json["controls"].back()["layer"] == "baked");

        QCOMPARE(cli({"export", "snow", "--target", "godot", "--out", folder / "b"}, noOpenGl).code, 3);
        QCOMPARE(cli({"export", "snow", "--target", "source", "--out", folder / "b"}).code, 2);
        VERIFY_MENTIONS(
            cli({"export", "snow", "--target", "web", "--out", folder / "b", "--set", "export.frame=3"}).err,
            "frames");
        VERIFY_MENTIONS(
            cli({"export", "snow", "--target", "unity", "--out", folder / "c", "--set", "export.baked=false"})
                .err,
            "not been run in the engine");
        QVERIFY(!std::filesystem::exists(folder / "b"));
    }

    void renderWritesEveryKthStep() {
        const Scratch folder;
        const Run run =
            cli({"render", "--buffer", "beauty", "--buffer", "density", "validation/flash", "--out",
                 folder / "a b/海", "--seconds", "0.1", "--every", "3", "--size", "64x36", "--json"});
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const Json json = run.json();
        QCOMPARE(json["steps"].get<int>(), 6);
        QCOMPARE(json["time_s"].get<double>(), 0.1);
        QVERIFY(parsePipeline(json["pipeline"].get<std::string>()) && json["renderer"].is_string());
        QCOMPARE(json["files"].size(), 4U);
        QCOMPARE(json["files"][3].get<std::string>(), (folder / "a b/海/density.000006.png").string());
        const Image picture = got(loadImage(folder / "a b/海/beauty.000003.png"));
        QVERIFY(picture.size == glm::ivec2(64, 36));
        QVERIFY(picture.at(32, 18, 2) > 0.5);
    }

    void rawBuffersHoldSiValuesAtCellCentres() {
        const Scratch folder;
        for (const char* format : {"npy", "exr"}) {
            QCOMPARE(cli({"render", "validation/taylor-green", "--out", folder / "", "--steps", "0",
                          "--buffer", "velocity", "--format", format})
                         .code,
                     0);
        }
        const Image velocity = readNpy(folder / "velocity.npy", {128, 128}, 2);
        const double x = 10.5 / 128 * 2 * M_PI;
        const double y = 20.5 / 128 * 2 * M_PI;
        QVERIFY(std::abs(velocity.at(10, 20, 0) - std::cos(x) * std::sin(y)) < 1e-3);
        QVERIFY(std::abs(velocity.at(10, 20, 1) + std::sin(x) * std::cos(y)) < 1e-3);

        EXRHeader header;
        EXRImage image;
        EXRVersion version;
        InitEXRHeader(&header);
        InitEXRImage(&image);
        const Path file = folder / "velocity.exr";
        QCOMPARE(ParseEXRVersionFromFile(&version, file.c_str()), TINYEXR_SUCCESS);
        QCOMPARE(ParseEXRHeaderFromFile(&header, &version, file.c_str(), nullptr), TINYEXR_SUCCESS);
        QCOMPARE(LoadEXRImageFromFile(&image, &header, file.c_str(), nullptr), TINYEXR_SUCCESS);
        const int red = header.num_channels - 1;
        QCOMPARE(header.channels[red].name, "R");
        // An EXR's first row is its top.
        QCOMPARE(reinterpret_cast<float*>(image.images[red])[(127 - 20) * 128 + 10], velocity.at(10, 20, 0));
        FreeEXRImage(&image);
        FreeEXRHeader(&header);
    }

    void aTrackAndASeedChangeTheResult() {
        const Scratch folder;
        const Path track = folder.write("walk.csv", "time,id,x,y,depth\n0,a,1,3,0.1\n1,a,1.2,3,0.1\n");
        const auto light = [&](const char* seed) {
            // A run that fails must not pass on the file of the one before.
            std::filesystem::remove(folder / "density.npy");
            cli({"render", "bioluminescent-wake", "--out", folder / "", "--steps", "5", "--track", track,
                 "--seed", seed, "--set", "dye_cells=64", "--set", "flow_cells=32", "--buffer", "density",
                 "--format", "npy"});
            return readNpy(folder / "density.npy", {64, 64}, 4);
        };
        const Image first = light("1");
        const glm::dvec2 metres = spreadOf(first, 3).center / 16.0;
        QVERIFY(std::abs(metres.x - 1) < 0.1 && std::abs(metres.y - 3) < 0.1);
        QVERIFY(light("1") == first);
        QVERIFY(light("2") != first);
    }

    void profileReportsEachPipeline() {
        const Scratch folder;
        const Run run = cli({"profile", "bioluminescent-wake", "--set", "dye_cells=64", "--set",
                             "flow_cells=32", "--steps", "10", "--pipeline", "reference", "--pipeline",
                             "tuned", "--trace", folder / "trace.json", "--json"});
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const Json runs = run.json()["runs"];
        QCOMPARE(runs.size(), 2U);
        for (const Json& one : runs) {
            int dispatches = 0;
            for (const Json& stage : one["stages"]) {
                QVERIFY(stage["name"].is_string() && stage["node"].is_string() && stage["gpu_ms"] >= 0 &&
                        stage["cpu_ms"] >= 0);
                dispatches += stage["dispatches"].get<int>();
            }
            QCOMPARE(one["dispatches"].get<int>(), dispatches);
            QVERIFY(one["gpu_ms"] > 0 && one["cpu_ms"] > 0 && one["memory_bytes"] > 0);
            QVERIFY(one["residual"] > 0 && one["residual"] < 1 && one["divergence_rms"] > 0);
        }
        const Json events = got(parseJson(contentsOf(folder / "trace.json")))["traceEvents"];
        // Ten steps on two lanes in two runs.
        QCOMPARE(std::count_if(events.begin(), events.end(),
                               [](const Json& event) { return event["name"] == "step"; }),
                 40);
        const Json still = cli({"profile", "validation/flash", "--steps", "2", "--json"}).json();
        QVERIFY(still.at("runs").at(0).at("residual").is_null());
    }

    void profileReportsEachSolver() {
        const Scratch folder;
        const Run run =
            cli({"profile", "validation/column-collapse", "--set", "box.cells=24", "--steps", "2", "--solver",
                 "flip", "--solver", "pbf", "--save", folder / "both.seafire-capture", "--json"});
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const Json saved = cli({"compare", folder / "both.seafire-capture", "--json"}).json();
        for (const Json& runs : {run.json().at("runs"), saved.at("runs")}) {
            QCOMPARE(runs.at(0).at("label").get<std::string>(), "Column collapse, solver=flip");
            QCOMPARE(runs.at(1).at("label").get<std::string>(), "Column collapse, solver=pbf");
            QVERIFY(runs[0].at("residual").is_number() && runs[1].at("gpu_ms") > 0);
            QVERIFY(runs[1].at("residual").is_null() && runs[1].at("divergence_rms").is_null());
        }
    }

    void aReplacedNodeWarnsOfWhatItDropsAndTakesItsOwnSettings() {
        std::vector<std::string> command = {
            "profile",   "validation/standing-wave", "--steps", "1",
            "--replace", "waves=shallow-water",      "--set",   "waves.level=0.2"};
        const Run run = cli(command);
        QVERIFY2(run.code == 0, qPrintable(run.err));
        VERIFY_MENTIONS(run.err, "waves.depth: its control \"depth\" does not carry over");
        VERIFY_MENTIONS(run.out.c_str(), "Standing wave, waves=shallow-water\n");
        command.back() = "waves.depth=1";
        VERIFY_MENTIONS(cli(command).err, "--set waves.depth=1: waves.depth: unknown parameter");
        QCOMPARE(cli({"profile", "fire", "--solver", "pbf"}).code, 1);
    }

    void particlesAreFittedByTheCellsOfTheirBox() {
        // Each grid has kernels of its own to compile, and the least Box leaves only three.
        const Run run = cli({"fit", "validation/column-collapse", "--set", "box.cells=8", "--set",
                             "box.size=0.12,0.12,0.12", "--set", "box.block_size=0.06,0.06,0.12", "--set",
                             "step_s=0.004", "--steps", "15", "--budget-ms", "100000", "--json"});
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const Json candidates = run.json().at("candidates");
        QVERIFY(candidates.back().at("values") == Json({{"box.cells", 10}}));
        QVERIFY(candidates.back().at("velocity_error") < candidates.front().at("velocity_error"));
    }

    void profileTimesWhatItIsAskedToDraw() {
        std::vector<std::string> command = {"profile", "validation/standing-wave", "--steps", "2", "--json"};
        const auto timesCaustics = [&] {
            const Json stages = cli(command).json().at("runs").at(0).at("stages");
            return std::any_of(stages.begin(), stages.end(), [](const Json& stage) {
                return stage["name"] == "caustics" && stage["gpu_ms"] > 0;
            });
        };
        QVERIFY(!timesCaustics());
        command.insert(command.end(), {"--draw", "caustics"});
        QVERIFY(timesCaustics());
        command.back() = "caustic";
        VERIFY_MENTIONS(cli(command).err, "did you mean \"caustics\"");
    }

    void aBudgetFailsTheRunButKeepsItsFigures() {
        const Run run =
            cli({"profile", "validation/flash", "--steps", "2", "--budget-ms", "0.000001", "--json"});
        QCOMPARE(run.code, 1);
        VERIFY_MENTIONS(run.err, "over the budget");
        QVERIFY(run.json()["runs"][0]["gpu_ms"] > 0);
        QCOMPARE(cli({"profile", "validation/flash", "--steps", "2", "--budget-ms", "100000"}).code, 0);
    }

    void aSavedCaptureComparesWithFreshVariants() {
        const Scratch folder;
        const Path capture = folder / "old.seafire-capture";
        QCOMPARE(cli({"profile", "validation/flash", "--steps", "5", "--save", capture}).code, 0);
        const Run run = cli({"compare", capture, "validation/flash", "--steps", "5", "--vary",
                             "pipeline=reference,tuned", "--vary", "flow.pressure_iterations=2,4", "--html",
                             folder / "report.html", "--csv", folder / "report.csv", "--json"});
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const Json json = run.json();
        QCOMPARE(json["runs"].size(), 5U);
        QCOMPARE(json["runs"][4]["label"].get<std::string>(),
                 "Flash, pipeline=tuned, flow.pressure_iterations=4");
        QCOMPARE(json["rows"].back()["name"].get<std::string>(), "whole step");
        QCOMPARE(folder.fileCount(), 3);
        VERIFY_MENTIONS(cli({"compare", folder.write("bad.seafire-capture", "{}")}).err,
                        "not a Seafire capture");
    }

    void waterIsFittedByItsGridAndHasNoDivergenceToReport() {
        const std::vector<std::string> small = {
            "validation/dam-break", "--set", "cells=128", "--steps", "5", "--json"};
        const auto run = [&](std::vector<std::string> words) {
            words.insert(words.end(), small.begin(), small.end());
            return cli(words).json();
        };
        const Json candidates = run({"fit", "--budget-ms", "100000"}).at("candidates");
        QVERIFY(candidates.size() >= 3 && candidates.back().at("values").size() == 2);
        QVERIFY(candidates.back().at("velocity_error") < candidates.front().at("velocity_error"));
        QVERIFY(run({"profile"}).at("runs").at(0).at("divergence_rms").is_null());
    }

    void fitStoresTiersThatRenderCanUse() {
        const Scratch folder;
        const Path fitted = folder / "fitted.seafire";
        std::vector<std::string> fit = {"fit",     "validation/cavity",
                                        "--set",   "flow_cells=16",
                                        "--set",   "domain.dye_cells=16",
                                        "--steps", "5",
                                        "--out",   fitted,
                                        "--json",  "--budget-ms",
                                        "0.000001"};
        VERIFY_MENTIONS(cli(fit).err, "nothing fits");
        QCOMPARE(folder.fileCount(), 0);
        fit.back() = "100000";
        const Json tiers = cli(fit).json()["tiers"];
        QVERIFY(tiers["low"]["gpu_ms"] <= tiers["high"]["gpu_ms"] &&
                tiers["low"]["velocity_error"] > tiers["high"]["velocity_error"]);
        QCOMPARE(cli({"render", fitted, "--tier", "high", "--steps", "1", "--buffer", "velocity", "--out",
                      folder / ""})
                     .code,
                 0);
        QCOMPARE(got(loadImage(folder / "velocity.png")).size.x,
                 tiers["high"]["values"]["domain.flow_cells"].get<int>());
        VERIFY_MENTIONS(cli({"render", fitted, "--tier", "ultra", "--out", folder / ""}).err,
                        "low, medium, high");
    }

    void listingsAreComplete() {
        const Json nodes = cli({"nodes", "--json"}).json()["nodes"];
        QCOMPARE(nodes.size(), library()->nodes.size());
        for (const Json& node : nodes) {
            QVERIFY(!node["help"].get<std::string>().empty());
            for (const Json& parameter : node["parameters"]) {
                QVERIFY(parameter["name"].is_string() && !parameter["help"].get<std::string>().empty());
            }
        }
        std::vector<std::string> validate = {"validate"};
        const Json presets = cli({"presets", "--json"}).json()["presets"];
        for (const Json& preset : presets) {
            validate.insert(validate.end(), {preset["name"], preset["path"]});
        }
        QVERIFY(std::count(validate.begin(), validate.end(), "validation/cavity") == 1);
        QCOMPARE(cli(validate).code, 0);
    }

    void selftestRunsTheNamedCheck() {
        const Json json = cli({"selftest", "--only", "flow/knee", "--json"}).json();
        QCOMPARE(json["checks"].size(), 1U);
        QVERIFY(json["passed"].get<bool>());
        if (json["renderer"].get<std::string>().starts_with("llvmpipe")) {
            VERIFY_MENTIONS(cli({"selftest", "--only", "flip/volume-ap"}).err, "add --long");
        }
    }

    void badInputExitsWithOne() {
        const Scratch folder;
        const Path broken =
            folder.write("broken.seafire", "{\n  \"format\": \"seafire\"\n  \"version\": 1\n}");
        const std::vector<std::pair<std::vector<std::string>, const char*>> cases = {
            {{"validate", "fire", broken}, "broken.seafire: line 3"},
            {{"render", "fier", "--out", folder / "x"}, "neither a file nor a shipped preset"},
            {{"render", "mud", "--out", folder / "x", "--set", "viscosity=-2"}, "flow.viscosity"},
            {{"render", "mud", "--out", folder / "x", "--set", "viscosty=1"}, "did you mean \"viscosity\""},
            {{"render", "mud", "--out", folder / "x", "--track", folder / "none.csv"},
             "none.csv: cannot be read"},
            {{"render", "validation/flash", "--out", folder / "x", "--buffer", "presure"},
             "did you mean \"pressure\""},
            {{"render", "validation/flash", "--out", broken}, "cannot be used as a folder"}};
        for (auto [arguments, cause] : cases) {
            arguments.emplace_back("--json");
            const Run run = cli(arguments);
            QCOMPARE(run.code, 1);
            VERIFY_MENTIONS(run.err, cause);
            QVERIFY(!run.json()["errors"].empty());
        }
        QCOMPARE(folder.fileCount(), 1);
    }

    void badUsageExitsWithTwo() {
        const std::vector<std::vector<std::string>> cases = {
            {},
            {"paint"},
            {"render", "fire"},
            {"validate"},
            {"render", "fire", "--out", "x", "--steps", "1", "--seconds", "1"},
            {"render", "fire", "--out", "x", "--size", "big"},
            {"render", "fire", "--out", "x", "--steps", "-1"},
            {"profile", "fire", "--pipeline", "fastest"}};
        for (const std::vector<std::string>& arguments : cases) {
            const Run run = cli(arguments);
            QVERIFY2(run.code == 2 && run.out.empty() && !run.err.isEmpty(), join(arguments).c_str());
        }
        QCOMPARE(cli({"render", "--help"}).code, 0);
    }

    void noOpenGlExitsWithThree() {
        const Scratch folder;
        const std::map<QString, QString> noDriver = {
            {"__EGL_VENDOR_LIBRARY_FILENAMES", (folder / "none.json").c_str()}};
        const Run run = cli({"render", "fire", "--out", folder / "x"}, noDriver);
        QCOMPARE(run.code, 3);
        VERIFY_MENTIONS(run.err, "no usable OpenGL");
        QCOMPARE(cli({"validate", "fire"}, noDriver).code, 0);
    }

    void aUsersNodeIsBlamedForItsFaults() {
        const Scratch folder;
        folder.write("nodes/mine.json",
                     R"({"type": "force/mine", "label": "Mine", "category": "Forces", "help": "Pushes.",
            "outputs": [{"name": "force", "type": "force", "help": "Out."}]})");
        Preset preset = shipped("validation/flash").preset;
        preset.wires.push_back({{preset.add("force/mine").id, "force"}, {"flow", "forces"}});
        got(savePreset(preset, folder / "mine.seafire"));
        const auto render = [&](const std::string& body) {
            folder.write("nodes/mine.glsl", "Force evaluate(Site at) {\n    " + body + "\n}\n");
            return cli({"render", folder / "mine.seafire", "--out", folder / "out", "--steps", "9",
                        "--buffer", "velocity"},
                       {{"SEAFIRE_NODES", (folder / "nodes").c_str()}});
        };

        VERIFY_MENTIONS(render("return nonsense;").err, "mine.glsl: line 2");
        const Run spoilt = render("return vec2(uintBitsToFloat(uCounts.y == 4u ? 0x7fc00000u : 0u));");
        QCOMPARE(spoilt.code, 1);
        VERIFY_MENTIONS(
            spoilt.err,
            "mine: gave NaN or infinity, which the stage \"forces\" wrote into flow.velocity at step 4");
        QVERIFY(!std::filesystem::exists(folder / "out/velocity.png"));
        QCOMPARE(render("return vec2(1.0);").code, 0);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands.moc"
