#pragma once

#include "core/export/hlsl_package.h"
#include "core/preset/overrides.h"
#include "core/text.h"
#include "gpu/jobs/export.h"
#include "tests/export/water_rig.h"

#include <QProcess>

namespace seafire::test {

inline constexpr int engineSlots = 2;

inline Path standIns() {
    return std::filesystem::canonical(shareFolder() / "data").parent_path() / "tests/export/stand_ins";
}

/// What a program prints. A program that fails ends the test with its complaint.
inline std::string outputOf(const std::vector<std::string>& command, const Path& folder,
                            const std::string& input = {}) {
    constexpr int patienceMs = 240'000;
    QStringList words;
    for (const std::string& word : command) {
        words << QString::fromStdString(word);
    }
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.start(words.first(), words.mid(1));
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    std::string output = process.readAllStandardOutput().toStdString();
    if (!ended || process.exitCode() != 0) {
        qFatal("%s failed (%s)\n%.6000s\n%.3000s", command[0].c_str(), qPrintable(process.errorString()),
               process.readAllStandardError().constData(), output.c_str());
    }
    return output;
}

/// The assets and actors that an Unreal plug-in's script leaves.
inline Json runEditorScript(const Path& plugin) {
    return Json::parse(
        outputOf({"python3", "-B", standIns() / "python/unreal.py", plugin / "Scripts/set_up.py"}, plugin));
}

/// The text of every file under a folder, by its name there.
inline std::map<std::string, std::string> filesOf(const Path& folder) {
    std::map<std::string, std::string> files;
    for (const Path& file : filesUnder(folder, "")) {
        files[file.lexically_relative(folder)] = contentsOf(file);
    }
    return files;
}

/// On small grids and, if it has a flipbook, with a tiny one.
inline Effect smallEffect(const std::string& preset, std::vector<std::string> settings) {
    settings.insert(settings.begin(),
                    {"domain.flow_cells=32", "domain.dye_cells=96", "export.frames=4",
                     "export.atlas_size=128,128", "export.warm_up=0.1", "export.supersampling=1"});
    return shipped(preset, settings);
}

/// The folder of the package that it writes into `folder`.
inline Path exported(const Effect& effect, const std::string& target, const Path& folder,
                     const Device* device = nullptr) {
    const Exported result = got(exportEffect(effect, device, {target, folder}));
    return (result.flipbookFolder / "..").lexically_normal().parent_path();
}

/// Rows that between them have each placement and each choice of layers.
inline void addLayerRows() {
    QTest::addColumn<QString>("preset");
    QTest::addColumn<bool>("live");
    QTest::addColumn<bool>("baked");
    QTest::newRow("ground, both") << "bioluminescent-wake" << true << true;
    QTest::newRow("upright, baked") << "fire" << false << true;
    QTest::newRow("sky, live") << "northern-lights" << true << false;
    QTest::newRow("water, both") << "pool" << true << true;
}

inline Effect layeredEffect(const QString& preset, bool live, bool baked) {
    return smallEffect(preset.toStdString(),
                       {live ? "export.live=true" : "export.live=false",
                        baked ? "export.baked=true" : "export.baked=false", "export.normal_map=true",
                        "export.ramps=true", "export.vf=true"});
}

/// The wake at 64 steps a second, with every kind of control, and names that try to break out of code.
inline Effect hostileEffect() {
    Effect effect = smallEffect("bioluminescent-wake", {"export.baked=false", "export.detector_slots=2"});
    Preset& preset = effect.preset;
    preset.name = "../\"夜の海\"\n*/ class @NAME@ SeafireEffect\\";
    preset.nodes.push_back({.id = "clock", .type = "clock", .values = {{"step_s", 1.0 / 64}, {"seed", 7.0}}});
    preset.nodes.push_back({.id = "wind", .type = "force/wind"});
    preset.nodes.push_back({.id = "keys", .type = "signal/keyframes"});
    preset.wires.push_back({{"wind", "force"}, {"flow", "forces"}});
    preset.wires.push_back({{"keys", "value"}, {"drag", "rate"}});
    preset.controls = {{"class", {{"flow", "viscosity"}}},
                       {"P I", {{"wind", "acceleration"}}},
                       {"色\u2028\"\\\n*/ ?\?/", {{"glow", "color"}}},
                       {"To String", {{"look", "core_ramp"}}},
                       {"values", {{"keys", "loop"}}},
                       {"/Class", {{"glow", "brightness"}, {"look", "sparkle"}}}};
    preset.tiers = {{"低 \"none\"\n", {{"domain.flow_cells", 16.0}, {"flow.pressure_solver", "multigrid"}}},
                    {"Default", {{"domain.dye_cells", 64.0}}}};
    return effect;
}

} // namespace seafire::test
