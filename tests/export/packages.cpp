#include "core/export/coverage.h"
#include "gpu/checks/bench.h"
#include "gpu/jobs/export.h"
#include "tests/export/water_rig.h"

using namespace seafire;
using namespace seafire::test;

namespace {

Effect liveOnly(const std::string& preset) {
    return shipped(preset, {"export.baked=false"});
}

std::map<std::string, std::string> layersOf(const Effect& effect, const std::string& target, bool controls) {
    std::map<std::string, std::string> layers;
    for (const Coverage& part : got(coverageOf(effect, *got(findTarget(target))))) {
        if (part.isControl == controls) {
            layers[part.name] = layerName(part.layer);
        }
    }
    return layers;
}

} // namespace

class PackagesTest : public QObject {
    Q_OBJECT

private slots:
    void coverageSaysWhatReachesATarget() {
        Effect snow = shipped("snow");
        snow.preset.add("force/wind");
        auto nodes = layersOf(snow, "godot", false);
        QCOMPARE(nodes["flow"], "live");
        QCOMPARE(nodes["walker"], "baked");
        QCOMPARE(nodes["landscape"], "values");
        QCOMPARE(nodes["wind"], "unsupported");
        QCOMPARE(layersOf(snow, "web", false)["landscape"], "live");
        QCOMPARE(layersOf(snow, "flipbook", false)["flow"], "baked");

        auto controls = layersOf(snow, "godot", true);
        QCOMPARE(controls["speed"], "live");
        QCOMPARE(controls["flow_cells"], "baked");
        QCOMPARE(controls["sun_elevation"], "baked");
        QCOMPARE(layersOf(snow, "web", true)["sun_elevation"], "live");
    }

    void aControlThatASignalOverridesIsNotOffered() {
        Effect effect = shipped("bioluminescent-wake");
        attach(effect, "signal/oscillator", "glow.brightness");
        QCOMPARE(layersOf(effect, "godot", true)["brightness"], "baked");
    }

    /// Long waves' substeps follow from the depth, and a material holds its own copy of the sun.
    void aControlThatOtherValuesFollowFromIsNotOffered() {
        Effect effect = waterRig("waves", {{"solver.method", "long-wave"}});
        effect.preset.controls = {{"depth", {{"solver", "depth"}}},
                                  {"damping", {{"solver", "damping"}}},
                                  {"sun", {{"sky", "sun_elevation"}}}};
        using Layers = std::map<std::string, std::string>;
        QVERIFY(layersOf(effect, "godot", true) ==
                (Layers{{"depth", "baked"}, {"damping", "live"}, {"sun", "baked"}}));
        set(effect, {{"solver.method", "spectral"}});
        QCOMPARE(layersOf(effect, "godot", true)["depth"], "live");
    }

    void aControlOfThePointerAndOfASolverStaysLive() {
        Effect effect = shipped("bioluminescent-wake");
        effect.preset.controls = {{"tint", {{"pointer", "color"}, {"glow", "color"}}}};
        QCOMPARE(layersOf(effect, "web", true)["tint"], "live");
    }

    void everyTargetRepeatsItsBytesAndItsEstimateIsNear_data() {
        QTest::addColumn<QString>("name");
        for (const Target& target : exportTargets()) {
            if (target.isPackage()) {
                QTest::newRow(std::string(target.name).c_str()) << std::string(target.name).c_str();
            }
        }
    }

    void everyTargetRepeatsItsBytesAndItsEstimateIsNear() {
        QFETCH(QString, name);
        const Scratch scratch;
        const Effect effect = liveOnly("bioluminescent-wake");
        const Written first = got(exportEffect(effect, nullptr, {name.toStdString(), scratch / "a"})).written;
        const Written second =
            got(exportEffect(effect, nullptr, {name.toStdString(), scratch / "ü b"})).written;
        QCOMPARE(first.files.size(), second.files.size());
        for (size_t index = 0; index < first.files.size(); ++index) {
            QVERIFY2(contentsOf(first.files[index]) == contentsOf(second.files[index]),
                     first.files[index].c_str());
        }
        const auto estimate =
            static_cast<double>(got(estimateExportBytes(effect, *got(findTarget(name.toStdString())))));
        const double ratio = estimate / static_cast<double>(first.bytes);
        QVERIFY2(ratio > 0.5 && ratio < 2, qPrintable(QString::number(ratio)));
    }

    void theLiveSettingsTakeEffect() {
        const Scratch scratch;
        const auto manifest = [&](const std::string& setting, const std::string& folder = "fire") {
            got(exportEffect(shipped("fire", {"export.baked=false", setting}), nullptr,
                             {"godot", scratch / "out"}));
            return Json::parse(
                contentsOf(scratch / ("out/addons/seafire/effects/" + folder + "/effect.json")));
        };
        QCOMPARE(manifest("export.detector_slots=3")["detector_slots"].get<int>(), 3);
        const auto fuses = [](const Json& effect) {
            return effect["tiers"][0]["passes"].dump().find(" + ") != std::string::npos;
        };
        QVERIFY(fuses(manifest("export.kernels=tuned")));
        QVERIFY(!fuses(manifest("export.kernels=reference")));
        QCOMPARE(manifest("export.name=Camp fire", "camp_fire")["name"].get<std::string>(), "Fire");
        VERIFY_MENTIONS(errorOf(exportEffect(shipped("fire", {"export.baked=false", "export.live=false"}),
                                             nullptr, {"godot", scratch / "out"})),
                        "nothing to export");
        VERIFY_MENTIONS(
            errorOf(estimateExportBytes(shipped("fire", {"export.format=exr"}), *got(findTarget("web")))),
            "cannot read EXR");
    }

    void brokenGlslIsBlamedOnItsLineAndSparesTheEarlierExport() {
        const Scratch scratch;
        Effect effect = liveOnly("fire");
        const Written earlier = got(exportEffect(effect, nullptr, {"web", scratch / "out"})).written;
        const std::string page = contentsOf(scratch / "out/index.html");
        const std::string node = attach(effect, "custom/force", "flow.forces",
                                        {{"code", "Force evaluate(Site at) {\n    return nothing;\n}\n"}});
        const Result<Exported> broken = exportEffect(effect, nullptr, {"web", scratch / "out"});
        VERIFY_MENTIONS(errorOf(broken), "line 2");
        QCOMPARE(broken.error().front().node, node);

        set(effect, {{node + ".code", "Force evaluate(Site at) {\n    return vec2(1.0);\n}\n"}});
        VERIFY_MENTIONS(
            errorOf(exportEffect(effect, nullptr, {"web", scratch / "out"}, [](double) { return false; })),
            "cancelled");
        QVERIFY(contentsOf(scratch / "out/index.html") == page);
        QCOMPARE(filesUnder(scratch / "out", "").size(), earlier.files.size() + 1);
    }
};

QTEST_APPLESS_MAIN(PackagesTest)
#include "packages.moc"
