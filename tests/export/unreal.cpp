#include "gpu/headless_context.h"
#include "tests/export/hlsl_compiler.h"

#include <QRegularExpression>

using namespace seafire;
using namespace seafire::test;

class UnrealTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void scriptBuildsTheContent_data() { addLayerRows(); }

    void scriptBuildsTheContent() {
        QFETCH(QString, preset);
        QFETCH(bool, live);
        QFETCH(bool, baked);
        const Scratch scratch;
        const Path plugin =
            exported(layeredEffect(preset, live, baked), "unreal", scratch / "out", &m_context->device());
        const std::string name = plugin.filename();
        const Json description = Json::parse(contentsOf(plugin / (name + ".uplugin")));
        QCOMPARE(description.contains("Modules"), live);
        for (const Json& entry : description.value("Modules", Json::array())) {
            const std::string module = entry["Name"];
            QVERIFY(exists(plugin / "Source" / module / (module + ".Build.cs")));
        }

        // The stand-in runs the script twice, and the second run must add nothing.
        const Json editor = runEditorScript(plugin);
        const Json& assets = editor["assets"];
        const bool water = preset == "pool";
        const std::string content = "/" + name + "/";
        QCOMPARE(editor["actor_count"].get<int>(), 2 + (live ? 2 : 0) + (baked ? 1 : 0) + (water ? 1 : 0));
        QCOMPARE(assets.contains(content + "MI_Surface"), live);
        QCOMPARE(assets.contains(content + "MI_Flipbook"), baked);
        for (const auto& [path, asset] : assets.items()) {
            QVERIFY2(asset.contains("saved") || path == content + "Sample", path.c_str());
            if (asset.contains("hlsl")) {
                const std::string entry = "float4 Show() : SV_Target { return 0; }";
                std::string hlsl;
                for (const std::string file : asset["includes"]) {
                    hlsl += contentsOf(replaced(file, "/Plugin/" + name, (plugin / "Shaders").string()));
                }
                hlsl += asset["hlsl"].get<std::string>() + entry;
                QCOMPARE(errorOf(compileHlsl(hlsl, EShLangFragment, "Show")), "");
            } else if (asset.contains("srgb") && path.find("ramp") == std::string::npos) {
                const bool isData =
                    path.ends_with("motion") || path.ends_with("normal") || path.ends_with("height");
                QVERIFY2(asset["srgb"] == !isData, path.c_str());
                QVERIFY(asset["compression_settings"] ==
                        (isData ? "TC_VECTOR_DISPLACEMENTMAP" : "TC_EDITOR_ICON"));
            }
        }
        if (water) {
            QVERIFY(assets[content + "M_Surface"]["shading_model"] == "MSM_SINGLE_LAYER_WATER");
            const std::vector<std::string> parameters = assets[content + "M_Receiver"]["parameters"];
            for (const char* parameter : {"Centre", "Across", "Along", "Index", "Absorption", "Scattering",
                                          "ToSun", "Composite", "Height", "Shading", "Caustics", "IsBed"}) {
                QCOMPARE(std::count(parameters.begin(), parameters.end(), parameter), 1);
            }
        } else if (live) {
            const Json& surface = assets[content + "M_Surface"];
            const bool ground = preset == "bioluminescent-wake";
            QVERIFY(surface["blend_mode"] == (ground ? "BLEND_OPAQUE" : "BLEND_ALPHA_COMPOSITE"));
            QCOMPARE(surface.contains("MP_NORMAL"), ground);
            // These are what the simulation component sets.
            const std::vector<std::string> parameters = surface["parameters"];
            for (const char* parameter : {"Across", "Along", "Composite", ground ? "Height" : "Composite"}) {
                QCOMPARE(std::count(parameters.begin(), parameters.end(), parameter), 1);
            }
        }
    }

    void newValuesNeedNoRebuild() {
        const Scratch scratch;
        Effect effect = layeredEffect("bioluminescent-wake", true, false);
        const Path plugin = exported(effect, "unreal", scratch / "out");
        const std::map<std::string, std::string> source = filesOf(plugin / "Source");
        const Json before = Json::parse(contentsOf(plugin / "Data/effect.json"));

        got(setValues(effect.preset, *library(),
                      {{"brightness", 9.0},
                       {"viscosity", 0.01},
                       {"pointer.radius", 0.3},
                       {"landscape.roughness", 0.9},
                       {"export.detector_slots", 5.0}}));
        exported(effect, "unreal", scratch / "out");
        const Json after = Json::parse(contentsOf(plugin / "Data/effect.json"));
        QVERIFY(filesOf(plugin / "Source") == source);
        QVERIFY(after["controls"] != before["controls"] && after["layout"] == before["layout"]);

        effect.preset.controls.erase(effect.preset.controls.begin());
        exported(effect, "unreal", scratch / "out");
        QVERIFY(Json::parse(contentsOf(plugin / "Data/effect.json"))["layout"] != before["layout"]);
    }

    /// The C++ compiler never sees inside UPROPERTY, so the runners' test cannot tell.
    void keepsHostileNamesInsideTheirQuotes() {
        const Scratch scratch;
        const Effect effect = hostileEffect();
        const Path plugin = exported(effect, "unreal", scratch / "out");
        const std::string name = plugin.filename();
        QCOMPARE(scratch.fileCount(), 1);
        QVERIFY(
            Json::parse(contentsOf(plugin / (name + ".uplugin")))["Description"].get<std::string>().ends_with(
                effect.preset.name));
        QVERIFY(runEditorScript(plugin)["actors"].contains(name + "Orbit"));

        const QString header =
            QString::fromStdString(contentsOf(plugin / "Source" / name / "Public" / (name + "Controls.h")));
        const QString quoted = "\"[^\"\\\\\n]*\"";
        const QRegularExpression wellFormed(
            QString("[(]DisplayName = %1(, \\w+( = %1)?)*[)][),]\n").arg(quoted));
        QCOMPARE(header.count(wellFormed), effect.preset.controls.size() + effect.preset.tiers.size() + 1);
    }

private:
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(UnrealTest)
#include "unreal.moc"
