#include "core/find_file.h"
#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "core/text.h"
#include "tests/support.h"

#include <csignal>

#include <sys/resource.h>

using namespace seafire;
using namespace seafire::test;

namespace {

std::string wakeText() {
    return formatPreset(shipped("bioluminescent-wake").preset);
}

QString complaintAbout(const std::string& text) {
    return errorOf(
        parsePreset(text).and_then([](const Preset& preset) { return compile(preset, *library()); }));
}

} // namespace

class PresetTest : public QObject {
    Q_OBJECT

private slots:
    void shippedPresetsAreInCanonicalForm() {
        QVERIFY(shippedPresets().size() >= 8);
        for (const ShippedPreset& preset : shippedPresets()) {
            QVERIFY2(formatPreset(got(loadPreset(preset.path))) == contentsOf(preset.path),
                     preset.name.c_str());
        }
    }

    void everyKindOfValueSurvivesAFile() {
        Preset preset{"A \"name\" <b>\n火", "%1"};
        preset.add("from/elsewhere").values = {{"flag", true},
                                               {"third", 1.0 / 3},
                                               {"tiny", 1e-300},
                                               {"text", "a\\b"},
                                               {"color", Numbers{0.1, 2, 30}},
                                               {"ramp", Ramp{{0.25, {1, 2, 3}}}},
                                               {"points", Points{{-1, 2}, {3, 4}}}};
        QVERIFY(got(parsePreset(formatPreset(preset))) == preset);
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* from, const char* to, const char* place,
                            const char* cause) { QTest::newRow(name) << from << to << place << cause; };
        row("syntax", R"("version": 1,)", R"("version": 1,,)", "line 3", "unexpected");
        row("format", R"("seafire")", R"("other")", "", "not a Seafire preset");
        row("newer", R"("version": 1)", R"("version": 99)", "version", "newer release");
        row("repeated key", R"("version": 1,)", R"("version": 1, "version": 1,)", "", "version");
        row("misspelt key", R"("wires")", R"("wries")", "", "wries");
        row("node type", R"("type": "glow")", R"("type": "glwo")", "glow", "did you mean \"glow\"");
        row("parameter", R"("confinement":)", R"("confinment":)", "flow.confinment",
            "did you mean \"confinement\"");
        row("range", R"("confinement":)", R"("viscosity": -1, "confinement":)", "flow.viscosity", "-1");
        row("kind", R"("confinement":)", R"("viscosity": "thick", "confinement":)", "flow.viscosity",
            "number");
        row("choice", R"("confinement":)", R"("advection": "fast", "confinement":)", "flow.advection",
            "maccormack");
        row("whole", R"("confinement":)", R"("substeps": 1.5, "confinement":)", "flow.substeps", "whole");
        row("id taken", R"("id": "drag")", R"("id": "flow")", "id", "already has");
        row("wire type", R"("to": "flow.forces")", R"("to": "flow.obstacles")", "flow.obstacles",
            "takes mask");
        row("wire end", R"("from": "drag.force")", R"("from": "ghost.force")", "ghost", "unknown node");
        row("unwired", R"({"from": "glow.glow", "to": "look.glow"},)", "", "look.glow", "needs a wire");
        row("control", R"("flow.viscosity")", R"("flow.thickness")", "flow.thickness", "unknown parameter");
    }

    void faultsAreNamed() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const QString complaint = complaintAbout(replaced(wakeText(), from.toStdString(), to.toStdString()));
        VERIFY_MENTIONS(complaint, place);
        VERIFY_MENTIONS(complaint, cause);
    }

    void noPartOfAFilePassesForAPreset() {
        const std::string text = wakeText();
        for (size_t length = 0; length + 2 < text.size(); length += 37) {
            QVERIFY(!parsePreset(text.substr(0, length)));
        }
        QVERIFY(!parsePreset(std::string(100000, '[')));
    }

    void aCycleIsRefusedAndSpelledOut() {
        const Scratch folder;
        folder.write("echo.json",
                     R"({"type": "mask/echo", "label": "Echo", "category": "Masks", "help": "Repeats.",
            "inputs": [{"name": "of", "type": "mask", "help": "In."}], "outputs": [{"name": "mask", "type": "mask", "help": "Out."}]})");
        folder.write("echo.glsl", "Mask evaluate(Site at) { return in_of(at); }");
        const SharedLibrary nodes = got(loadLibrary({folder / ""}));
        Preset preset{.nodes = {{"a", "mask/echo"}, {"b", "mask/echo"}}};
        got(seafire::connect(preset, *nodes, {{"a", "mask"}, {"b", "of"}}));

        const Wire back{{"b", "mask"}, {"a", "of"}};
        VERIFY_MENTIONS(errorOf(seafire::connect(preset, *nodes, back)), "b -> a -> b");
        preset.wires.push_back(back);
        VERIFY_MENTIONS(errorOf(compile(preset, *nodes)), "cycle");
    }

    void settingsReachEveryTarget() {
        const Preset preset =
            shipped("validation/flash", {"k=2.5", "domain.size=3,2", "flash.color=#ff0000"}).preset;
        QVERIFY(preset.find("glow")->values.at("k_weak") == Value(2.5));
        QVERIFY(preset.find("glow")->values.at("k_strong") == Value(2.5));
        QVERIFY(preset.find("domain")->values.at("size") == Value(Numbers{3, 2}));
        QVERIFY(preset.find("flash")->values.at("color") == Value(Numbers{1, 0, 0}));
    }

    void aBadSettingChangesNothing() {
        const Preset before = shipped("validation/flash").preset;
        Preset preset = before;
        for (const char* text : {"-1", "nan", "inf", "1e999", "", "fast", "[1]"}) {
            QVERIFY2(!setValueFromText(preset, *library(), "k", text), text);
        }
        QVERIFY(preset == before);
    }

    void aFailedSaveLeavesTheOldFileWhole() {
        const Scratch folder;
        const Path file = folder.write("wake.seafire", "old");
        const Preset preset = shipped("bioluminescent-wake").preset;

        // A limit on file size stands in for a disk that fills half-way through.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit tight{500, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Status saved = savePreset(preset, file);
        setrlimit(RLIMIT_FSIZE, &limit);

        VERIFY_MENTIONS(errorOf(saved), "wake.seafire: cannot be written");
        QCOMPARE(contentsOf(file), "old");
        QCOMPARE(folder.fileCount(), 1);
        got(savePreset(preset, file));
        QVERIFY(got(loadPreset(file)) == preset);
    }

    void otherLetterCaseOpensAlike() {
        const Scratch folder;
        std::string text = contentsOf(shipped("lava").file);
        for (const auto& [lower, other] : {std::pair("\"nodes\"", "\"Nodes\""),
                                           {"\"seafire\"", "\"Seafire\""},
                                           {"\"values\"", "\"VALUES\""},
                                           {"\"type\": \"flow\"", "\"Type\": \"Flow\""},
                                           {"\"multigrid\"", "\"MultiGrid\""},
                                           {"\"viscosity\":", "\"Viscosity\":"},
                                           {"\"glow.flow\"", "\"GLOW.Flow\""},
                                           {"\"color\"", "\"Color\""}}) {
            QVERIFY2(text.find(lower) != std::string::npos, lower);
            text = replaced(text, lower, other);
        }
        QCOMPARE(formatPreset(got(Effect::open(folder.write("LAVA.SEAFIRE", text), library())).preset),
                 formatPreset(shipped("lava").preset));
    }

    void aDecimalCommaIsNamed() {
        VERIFY_MENTIONS(errorOf(parsePreset(replaced(wakeText(), "0.45", "0,45"))), "write a decimal point");
    }

    void aFileNamedOnWindowsIsFoundAndFollowsASave() {
        const Scratch folder;
        const Path rock = folder.write("Maps/Rock.PNG", "");
        QCOMPARE(findFile(folder / "", "maps\\rock.png"), rock);
        Preset preset{.nodes = {{"rock", "mask/image", {}, {{"picture", "maps\\rock.png"}}}}};
        preset.tiers = {{"low", {{"rock.picture", "pebble.png"}}}};
        rebaseFiles(preset, *library(), folder / "", folder / "elsewhere");
        QCOMPARE(std::get<std::string>(preset.tiers[0].values["rock.picture"]), "../pebble.png");
        QCOMPARE(std::get<std::string>(preset.nodes[0].values["picture"]), "../Maps/Rock.PNG");
        folder.write("Maps/ROCK.png", "");
        QVERIFY(!std::filesystem::exists(findFile(folder / "", "maps\\rock.png")));
    }

    void otherEncodingsOpenAlike() {
        const Scratch folder;
        const QString text = QString::fromStdString(replaced(wakeText(), "\n", "\r\n"));
        const std::string utf16(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
        for (const std::string& bytes : {"\xEF\xBB\xBF" + text.toStdString(), "\xFF\xFE" + utf16}) {
            QCOMPARE(formatPreset(got(loadPreset(folder.write("海 fire.seafire", bytes)))), wakeText());
        }
    }
};

QTEST_APPLESS_MAIN(PresetTest)
#include "preset.moc"
