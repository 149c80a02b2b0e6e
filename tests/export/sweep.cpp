#include "core/json.h"
#include "core/media/image_file.h"
#include "core/sweep/variant.h"
#include "core/text.h"
#include "tests/support.h"

#include <QProcess>
#include <QRegularExpression>

#include <set>

using namespace seafire;
using namespace seafire::test;

namespace {

/// One `seafire-cli sweep`, which starts at once.
class Sweep {
public:
    Sweep(const Path& folder, const QStringList& arguments, const Path& preset = "validation/flash") {
        m_process.start(SEAFIRE_CLI_PROGRAM, QStringList{"sweep", preset.c_str(), "--out", folder.c_str(),
                                                         "--json", "--steps", "31", "--size", "32x32"} +
                                                 arguments);
    }

    int code() {
        m_process.waitForFinished(240000);
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }

    const Json& json() {
        if (code(); m_json.is_null()) {
            m_json = got(parseJson(m_process.readAllStandardOutput().toStdString()));
        }
        return m_json;
    }

    /// The first letter of each variant's state.
    QString states() {
        QString letters;
        for (const Json& variant : json().at("variants")) {
            letters += variant["state"].get<std::string>().front();
        }
        return letters;
    }

private:
    QProcess m_process;
    Json m_json;
};

const QStringList sixVariants = {"--vary",   "glow.brightness=0.25,0.5", "--vary", "k=0,1,4", "--buffer",
                                 "composite"};

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void shardsShareOutTheProduct() {
        const Scratch folder;
        Sweep first(folder / "farm", sixVariants + QStringList{"--shard", "1/3"});
        QCOMPARE(first.states(), "meemee");
        QVERIFY(first.json()["contact_sheet"].is_null());
        Sweep second(folder / "farm", sixVariants + QStringList{"--shard", "2/3"});
        Sweep third(folder / "farm", sixVariants + QStringList{"--shard", "3/3"});
        QCOMPARE(second.states(), "emeeme");
        QCOMPARE(third.states(), "eemeem");

        Sweep whole(folder / "alone", sixVariants);
        QCOMPARE(whole.states(), "mmmmmm");
        const std::vector<Path> files = filesUnder(folder / "alone", "");
        QCOMPARE(files.size(), size_t{2 * 6 + 1});
        for (const Path& file : files) {
            QVERIFY(contentsOf(file) ==
                    contentsOf(folder / "farm" / file.lexically_relative(folder / "alone")));
        }

        // Each fades as brightness times exp(-k t), over the half second since its flash.
        const auto lightOf = [&](const std::string& variant) {
            const Image picture = got(decodeImage(folder / "farm" / variant / "composite.png"));
            return std::pow((picture.at(16, 16, 2) + 0.055) / 1.055, 2.4);
        };
        const double ratio = lightOf("glow.brightness=0.5,k=4") / lightOf("glow.brightness=0.25,k=0");
        QVERIFY2(std::abs(ratio / (2 * std::exp(-2)) - 1) < 0.03, qPrintable(QString::number(ratio)));

        // The sheet has two rows of three, and under each tile its own lettering.
        const Image sheet = got(decodeImage(whole.json()["contact_sheet"].get<std::string>()));
        const glm::ivec2 pitch = sheet.size / glm::ivec2(3, 2);
        std::set<double> inks;
        for (int index = 0; index < 6; ++index) {
            const glm::ivec2 corner = glm::ivec2(index % 3, 1 - index / 3) * pitch;
            const Image picture =
                got(decodeImage(whole.json()["variants"][index]["files"][0].get<std::string>()));
            QCOMPARE(sheet.at(corner.x + pitch.x / 2, corner.y + pitch.y / 2, 2), picture.at(16, 16, 2));
            double ink = 0;
            for (int at = 0; at < pitch.x * pitch.y; ++at) {
                const glm::ivec2 pixel = corner + glm::ivec2(at % pitch.x, at / pitch.x - 30);
                const float red = pixel.y >= 0 ? sheet.at(pixel.x, pixel.y, 0) : 0;
                ink += red > 0.5 ? red : 0;
            }
            QVERIFY(ink > 100);
            inks.insert(ink);
        }
        QCOMPARE(inks.size(), size_t{6});
    }

    void rerunRedoesOnlyWhatIsUnfinished() {
        const Scratch folder;
        const std::string text = contentsOf(shipped("validation/flash").file);
        const Path preset = folder.write("flash.seafire", text);
        const auto run = [&](const QString& values, const QStringList& more = {}) {
            return Sweep(folder / "out", QStringList{"--vary", "k=" + values} + more, preset).states();
        };
        QCOMPARE(run("1,2,3,4"), "mmmm");
        const std::string picture = contentsOf(folder / "out/k=2/beauty.png");
        std::filesystem::remove(folder / "out/k=1/variant.json");
        folder.write("out/k=2/beauty.png", picture.substr(0, 40));
        folder.write("out/k=3/variant.json", "{\"key\": ");
        QCOMPARE(run("1,2,3,4"), "mmms");
        QVERIFY(contentsOf(folder / "out/k=2/beauty.png") == picture);
        QCOMPARE(run("5,1"), "ms");

        folder.write("flash.seafire", replaced(text, "[260, 0]", "[260, 50]"));
        QCOMPARE(run("1"), "s");
        folder.write("flash.seafire", replaced(text, "\"discharge\": 60", "\"discharge\": 30"));
        QCOMPARE(run("1"), "m");
        QCOMPARE(run("1", {"--buffer", "density"}), "m");
    }

    void editedFileOutdatesAVariant() {
        const Scratch folder;
        Effect effect = shipped("validation/flash", {"look.noise_texture=noise.png"});
        effect.file = folder / "flash.seafire";
        folder.write("noise.png", "one");
        const std::string key = variantKey(effect, "");
        QCOMPARE(variantKey(effect, ""), key);
        folder.write("noise.png", "two");
        QVERIFY(variantKey(effect, "") != key);
    }

    void editedMaterialOutdatesAVariant() {
        const Scratch folder;
        Effect effect = shipped("validation/flash");
        effect.file = folder / "flash.seafire";
        effect.preset.nodes.push_back({"rock", "mesh", {}, {{"file", "rock.obj"}}});
        folder.write("rock.obj", "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 0 1\nusemtl coat\nf 1 2 3\n");
        folder.write("paint.mtl", "newmtl coat\nKd 1 0 0\n");
        const std::string key = variantKey(effect, "");
        folder.write("paint.mtl", "newmtl coat\nKd 0 1 0\n");
        QVERIFY(variantKey(effect, "") != key);
    }

    void targetExportsEachVariant() {
        const Scratch folder;
        const QStringList arguments = {"--vary",   "export.atlas_size=[64,64],[128,64]",
                                       "--target", "flipbook",
                                       "--set",    "export.frames=4",
                                       "--set",    "export.warm_up=0.1"};
        Sweep sweep(folder / "", arguments);
        QCOMPARE(sweep.states(), "mm");
        const Path wide = sweep.json()["variants"][1]["folder"].get<std::string>();
        QVERIFY(got(decodeImage(wide / "flash_color.png")).size == glm::ivec2(128, 64));
        std::filesystem::remove(wide / "flash_motion.png");
        QCOMPARE(Sweep(folder / "", arguments).states(), "sm");
        QVERIFY(std::filesystem::exists(wide / "flash_motion.png"));
    }

    void failedVariantStopsNoOther() {
        const Scratch folder;
        // The bright flash exceeds its alpha, which shows only once it has run.
        const QStringList arguments = {"--vary", "glow.brightness=9,0.1",   "--target", "flipbook",
                                       "--set",  "export.alpha=straight",   "--set",    "export.frames=1",
                                       "--set",  "export.atlas_size=32,32", "--set",    "export.warm_up=0.1"};
        Sweep sweep(folder / "", arguments);
        QCOMPARE(sweep.states(), "fm");
        QCOMPARE(sweep.code(), 1);
        QCOMPARE(sweep.json()["errors"][0]["id"].get<std::string>(), "bake.straight");
        QVERIFY(std::filesystem::exists(folder / "contact-sheet.png"));
        QCOMPARE(Sweep(folder / "", arguments).states(), "fs");
    }

    void folderNamesAreSafeAndDistinct() {
        const std::vector<VariantSettings> hostile = {{"a=../../x"},
                                                      {"a=.._.._x"},
                                                      {"a=A"},
                                                      {"a=a"},
                                                      {"a=1", "b=2"},
                                                      {"a=1,b=2"},
                                                      {"a=海"},
                                                      {"a=火"},
                                                      {"a=\"x\""},
                                                      {"a=x."},
                                                      {"..=."},
                                                      {"a=C:\\x"},
                                                      {"a=" + std::string(300, 'x')},
                                                      {"a=" + std::string(301, 'x')}};
        std::set<std::string> names;
        for (const VariantSettings& settings : hostile) {
            const std::string name = variantFolderName(settings);
            const QRegularExpression safe("^[a-z0-9_=][a-z0-9_=.,+-]{0,99}[a-z0-9_=]$");
            QVERIFY2(safe.match(name.c_str()).hasMatch(), name.c_str());
            names.insert(name);
        }
        QCOMPARE(names.size(), hostile.size());
    }

    void badInputWritesNothing() {
        const Scratch folder;
        const std::vector<std::pair<QStringList, int>> cases = {
            {{}, 2},
            {{"--vary", "k"}, 2},
            {{"--vary", "k=1,1"}, 2},
            {{"--vary", "k=1", "--vary", "k=2"}, 2},
            {{"--vary", "seed=1,x"}, 2},
            {{"--vary", "k=1", "--shard", "0/2"}, 2},
            {{"--vary", "k=1", "--shard", "3/2"}, 2},
            {{"--vary", "k=1,-1"}, 1},
            {{"--vary", "k=1", "--buffer", "nothing"}, 1},
            {{"--vary", "export.packed=heat,heat.a", "--target", "flipbook"}, 1}};
        for (const auto& [arguments, code] : cases) {
            Sweep sweep(folder / "out", arguments);
            QCOMPARE(sweep.code(), code);
            QVERIFY(sweep.json().contains("errors"));
        }
        QCOMPARE(folder.fileCount(), 0);
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep.moc"
