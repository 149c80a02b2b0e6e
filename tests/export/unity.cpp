#include "gpu/headless_context.h"
#include "tests/export/hlsl_compiler.h"

#include <QRegularExpression>

#include <set>

using namespace seafire;
using namespace seafire::test;

namespace {

/// The first group of each match.
QStringList found(const std::string& text, const QString& pattern) {
    QStringList groups;
    const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(QString::fromStdString(text))) {
        groups << match.captured(1);
    }
    return groups;
}

/// The asset that each GUID belongs to.
std::map<QString, std::string> assetsOf(const Path& package) {
    std::map<QString, std::string> assets;
    for (const auto& [name, text] : filesOf(package)) {
        if (name.ends_with(".meta")) {
            assets[found(text, "\nguid: ([0-9a-f]{32})\n").value(0)] = Path(name).replace_extension();
        }
    }
    return assets;
}

/// How many entry points it compiled.
int compileShader(const Path& file) {
    // Unity writes a surface shader's entry points itself.
    const std::string surfaceMain =
        "float4 Surface(float2 uv : TEXCOORD0) : SV_Target { Input i; i.uv_Composite = uv; "
        "SurfaceOutputStandard o; Shade(i, o); return float4(o.Albedo + o.Normal, 1); }";
    int compiled = 0;
    for (const QString& block : found(contentsOf(file), "(?:CG|HLSL)PROGRAM(.*?)END(?:CG|HLSL)")) {
        std::string text = block.toStdString();
        if (block.contains("#pragma surface Shade")) {
            text.insert(0, "#pragma fragment Surface\n#include \"UnityCG.cginc\"\n").append(surfaceMain);
        }
        text = "#define UNITY_VERSION 202230\n" +
               withIncludes(text, {file.parent_path(), standIns() / "unity/include"});
        for (const auto& [pragma, stage] :
             {std::pair("vertex", EShLangVertex), std::pair("fragment", EShLangFragment)}) {
            for (const QString& entry : found(text, QString("#pragma %1 (\\w+)").arg(pragma))) {
                got(compileHlsl(text, stage, entry.toStdString()));
                ++compiled;
            }
        }
    }
    return compiled;
}

} // namespace

class UnityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void isAWholePackage_data() { addLayerRows(); }

    void isAWholePackage() {
        QFETCH(QString, preset);
        QFETCH(bool, live);
        QFETCH(bool, baked);
        const Scratch scratch;
        const Path package =
            exported(layeredEffect(preset, live, baked), "unity", scratch / "out", &m_context->device());
        const Json description = Json::parse(contentsOf(package / "package.json"));
        QVERIFY(description["name"] == package.filename().string());
        QVERIFY(exists(package / description["samples"][0]["path"].get<std::string>() / "Sample.unity"));
        QCOMPARE(exists(package / "Runtime"), live);

        // Every file and folder has a GUID of its own, and every GUID that is used belongs to one.
        const std::map<QString, std::string> assets = assetsOf(package);
        std::set<std::string> wanted;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(package)) {
            if (entry.path().extension() != ".meta" && entry.path().filename() != "Samples~") {
                wanted.insert(entry.path().lexically_relative(package));
            }
        }
        std::set<std::string> identified;
        std::set<std::string> used;
        for (const auto& [guid, name] : assets) {
            identified.insert(name);
            const std::string text =
                is_directory(package / name) || name.ends_with(".bytes") ? "" : contentsOf(package / name);
            QCOMPARE(name.starts_with("Flipbook/") ? QStringList() : found(text, "(@[A-Z_]+@)"),
                     QStringList());
            for (const QString& reference : found(text, "guid: ((?!0{16})\\w+), type")) {
                used.insert(Path(assets.at(reference)).filename());
            }
        }
        QVERIFY(identified == wanted && !assets.contains(""));
        // Water adds a floater, a buoy and a receiver's shader, and its flipbook has no motion.
        const bool water = preset == "pool";
        QCOMPARE(used.size(), size_t((live ? 4 : 0) + (baked ? 4 : 0) + (water ? 2 : 0)));
        QCOMPARE(used.contains("Simulation.cs"), live);
        QCOMPARE(used.contains("Flipbook.shader"), baked);

        int entryPoints = 0;
        for (const Path& shader : filesUnder(package, ".shader")) {
            entryPoints += compileShader(shader);
        }
        // The ground has three passes in URP, and a surface shader.
        QCOMPARE(entryPoints, (baked ? 2 : 0) + (!live                             ? 0
                                                 : water                           ? 6
                                                 : preset == "bioluminescent-wake" ? 7
                                                                                   : 2));
    }

    void importsOnlyColourAsSrgb() {
        const Scratch scratch;
        const Exported result = got(exportEffect(layeredEffect("fire", false, true), &m_context->device(),
                                                 {"unity", scratch / "out"}));
        for (const char* role : {"color", "motion", "normal"}) {
            const std::string meta =
                contentsOf(result.flipbookFolder / (result.flipbook->find(role)->file + ".meta"));
            QCOMPARE(found(meta, "sRGBTexture: (\\d)"),
                     QStringList(role == std::string("color") ? "1" : "0"));
            QCOMPARE(found(meta, "(?:textureCompression|alphaIsTransparency|nPOTScale): (\\d)").join(""),
                     "000");
        }
    }

    void exportingAgainKeepsGuidsAndEdits() {
        const Scratch scratch;
        Effect effect = layeredEffect("fire", true, true);
        const Path package = exported(effect, "unity", scratch / "out", &m_context->device());
        const std::map<QString, std::string> before = assetsOf(package);
        const std::vector<std::string> edited = {"Flipbook/Flipbook.mat", "Samples~/Sample/Sample.unity",
                                                 "Runtime/Simulation.cs.meta"};
        for (const std::string& name : edited) {
            std::ofstream(package / name, std::ios::app) << "# mine\n";
        }

        got(setValues(effect.preset, *library(),
                      {{"export.frames", 9.0}, {"export.format", "exr"}, {"glow.brightness", 2.0}}));
        exported(effect, "unity", scratch / "out", &m_context->device());
        const std::map<QString, std::string> after = assetsOf(package);
        for (const auto& [guid, name] : before) {
            QVERIFY2(after.contains(guid) && Path(after.at(guid)).stem() == Path(name).stem(), name.c_str());
        }
        for (const std::string& name : edited) {
            QVERIFY(contentsOf(package / name).ends_with("# mine\n"));
        }
        QCOMPARE(found(contentsOf(package / "Shaders/Flipbook.hlsl"), "Frames = ([0-9.]+)"),
                 QStringList("9.0"));
    }

    void twoEffectsShareNoGuidOrName() {
        const Scratch scratch;
        const Path hostile = exported(hostileEffect(), "unity", scratch / "out");
        const Path wake =
            exported(layeredEffect("bioluminescent-wake", true, false), "unity", scratch / "out");
        QVERIFY(
            QRegularExpression("^com\\.seafire\\.[a-z0-9-]+$").match(hostile.filename().c_str()).hasMatch());
        QCOMPARE(scratch.fileCount(), 1);
        const std::map<QString, std::string> others = assetsOf(wake);
        for (const auto& [guid, name] : assetsOf(hostile)) {
            QVERIFY2(!others.contains(guid), name.c_str());
        }
        const auto shaderName = [](const Path& package) {
            return found(contentsOf(package / "Shaders/Surface.shader"), "^Shader \"([\\w/]+)\"\n");
        };
        QVERIFY(shaderName(hostile).size() == 1 && shaderName(hostile) != shaderName(wake));
    }

private:
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(UnityTest)
#include "unity.moc"
