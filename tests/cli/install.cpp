#include "core/preset/preset_file.h"
#include "core/text.h"
#include "tests/cli/program.h"

#include <QRegularExpression>

using namespace seafire;
using namespace seafire::test;

namespace {

/// Both outputs, after the exit code if that is not 0.
QString outputOf(const QString& program, const QStringList& arguments = {}) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool fine = process.waitForFinished(240000) && process.exitStatus() == QProcess::NormalExit &&
                      process.exitCode() == 0;
    return (fine ? "" : "FAILED ") + QString::fromUtf8(process.readAll());
}

const Path sources = SEAFIRE_SOURCE_FOLDER;

} // namespace

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void anotherProjectStepsAPresetWithoutQt() {
        const QTemporaryDir folder;
        const auto cmake = [](const QStringList& arguments) {
            const QString output = outputOf(SEAFIRE_CMAKE_PROGRAM, arguments);
            QVERIFY2(!output.startsWith("FAILED"), qPrintable(output));
        };
        cmake({"--install", SEAFIRE_BUILD_FOLDER, "--prefix", folder.filePath("first")});
        // Nothing may remember where it was installed.
        const QString prefix = folder.filePath("海 moved");
        QVERIFY(QDir().rename(folder.filePath("first"), prefix));
        VERIFY_MENTIONS(outputOf(prefix + "/bin/seafire-cli", {"presets", "--json"}),
                        prefix + "/share/seafire/presets");

        cmake({"-S", QString::fromStdString(sources / "tests/consumer"), "-B", folder.filePath("build"), "-G",
               SEAFIRE_GENERATOR, "-DCMAKE_PREFIX_PATH=" + prefix,
               QString("-DCMAKE_CXX_FLAGS=") + SEAFIRE_CXX_FLAGS});
        cmake({"--build", folder.filePath("build")});
        QCOMPARE(outputOf(folder.filePath("build/consumer")),
                 "seconds 0.5\nlit 1\nbytes 800\nrefused value.range\nlit without the walker 0\nlit by the "
                 "pointer 1\nsteps 20\n");
        const QString libraries = outputOf("ldd", {folder.filePath("build/consumer")});
        QVERIFY2(libraries.contains("libseafire-runtime") && !libraries.contains("libQt6"),
                 qPrintable(libraries));
    }

    void theManualPageNamesEveryCommand() {
        const QString page = QString::fromStdString(contentsOf(sources / "installer/linux/seafire-cli.1"));
        const QString commands = QString::fromStdString(cli({"--help"}).out).section("Subcommands:", 1);
        int count = 0;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("\n  ([a-z]+)  ").globalMatch(commands)) {
            QVERIFY2(page.contains(QRegularExpression("\n\\.B.* " + match.captured(1) + "\\b")),
                     qPrintable(match.captured(1)));
            ++count;
        }
        QVERIFY(count > 10);
    }

    void theNodeReferenceIsUpToDate() {
        const Run run = cli({"nodes", "--markdown"}, {{"XDG_DATA_HOME", "/nowhere"}, {"SEAFIRE_NODES", ""}});
        QVERIFY2(run.out == contentsOf(sources / "docs/node-reference.md"),
                 "run: seafire-cli nodes --markdown > docs/node-reference.md");
    }

    void theSchemaTakesEveryPresetAndNoMisshapenOne() {
        const auto judge = [](const std::vector<Path>& files) {
            QStringList arguments = {"-m", "jsonschema"};
            for (const Path& file : files) {
                arguments << "-i" << QString::fromStdString(file);
            }
            return outputOf("/usr/bin/python3",
                            arguments << QString::fromStdString(shareFolder() / "data/preset.schema.json"));
        };
        const QString verdict = judge(filesUnder(sources / "presets", ".seafire"));
        QVERIFY2(!verdict.startsWith("FAILED"), qPrintable(verdict));
        const Scratch folder;
        const std::string fire = contentsOf(sources / "presets/fire.seafire");
        const Path misshapen = folder.write("bad.seafire", replaced(fire, "\"from\"", "\"form\""));
        VERIFY_MENTIONS(judge({misshapen}), "'from' is a required property");
        QVERIFY(!loadPreset(misshapen));
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install.moc"
