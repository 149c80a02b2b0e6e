#include "core/preset/preset_file.h"
#include "core/text.h"
#include "tests/ui/support.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace seafire;

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const std::string good = formatPreset(smallPreset());
        Preset unwired = smallPreset();
        unwired.wires.pop_back();
        Preset coded = smallPreset();
        coded.nodes.push_back(
            {"push", "custom/force", {}, {{"code", "Force evaluate(Site at) { return vec2(7); }"}}});
        const std::map<std::string, std::string> files = {
            {"small.seafire", good},
            {"cut.seafire", "{\n  \"format\": \"seafire\",\n  \"version\": "},
            {"misspelt.seafire", replaced(good, "flow_cells", "flow_cels")},
            {"coded.seafire", formatPreset(coded)},
            {"unwired.seafire", formatPreset(unwired)}};
        for (const auto& [name, text] : files) {
            QVERIFY(writeAtomically(Path(m_folder.path().toStdString()) / name, text));
        }
    }

    void aScreenshotShowsTheWholeWindowAfterItsSteps() {
        const QString common = "--size 1366x768 --set flow_cells=32 --set dye_cells=96 --pipeline reference";
        for (const char* steps : {"0", "40"}) {
            const Outcome outcome = run(common + QString(" --screenshot %1.png --steps %1").arg(steps));
            QVERIFY2(outcome.code == 0, qPrintable(outcome.messages));
            QVERIFY2(!outcome.messages.contains("qrc:"), qPrintable(outcome.messages));
        }
        const QImage first(m_folder.filePath("0.png"));
        const QImage later(m_folder.filePath("40.png"));
        QCOMPARE(later.size(), QSize(1366, 768));
        const QRect stage(400, 80, 560, 320);
        QVERIFY(first.copy(stage) != later.copy(stage));
    }

    void trustLetsAStrangersGlslRunInAnyLanguage() {
        const Outcome outcome = run("coded.seafire --trust --language ja --screenshot ja.png",
                                    "XDG_CONFIG_HOME=" + m_folder.path());
        QVERIFY2(outcome.code == 0, qPrintable(outcome.messages));
    }

    void aTimedStartEndsWithTheFirstFrame() {
        QElapsedTimer clock;
        clock.start();
        const Outcome outcome = run("small.seafire --time-start", "XDG_CONFIG_HOME=" + m_folder.path());
        QVERIFY2(outcome.code == 0, qPrintable(outcome.messages));
        const auto secondsAt = [&](const QString& milestone) {
            return QRegularExpression(milestone + " +([0-9.]+) s")
                .match(outcome.output)
                .captured(1)
                .toDouble();
        };
        QVERIFY2(secondsAt("window") > 0, qPrintable(outcome.output));
        QVERIFY(secondsAt("first frame") > secondsAt("window"));
        // The kernel records a launch to 10 ms, and the line is rounded.
        QVERIFY(secondsAt("first frame") <= static_cast<double>(clock.elapsed()) / 1000 + 0.02);
    }

    void failures_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, int code, const char* message, const char* setting = "") {
            QTest::addRow("%s %s", setting, arguments) << arguments << setting << code << message;
        };
        row("nowhere", 1, "neither a file nor a shipped preset");
        row("cut.seafire", 1, "cut.seafire: line 3");
        row("misspelt.seafire --screenshot no.png", 1, "domain.flow_cels: unknown parameter");
        row("unwired.seafire --screenshot no.png", 1, "display.scene: needs a wire");
        row("small.seafire --set flow.viscosity=-1", 1, "flow.viscosity");
        row("small.seafire --screenshot small.seafire/no.png", 1, "small.seafire/no.png");
        row("small.seafire --replace flow=flip", 1, "FLIP has no such input");
        row("unwired.seafire --time-start", 1, "display.scene: needs a wire");
        row("--time-start --screenshot no.png", 2, "not both");
        row("coded.seafire --screenshot no.png", 1, "--trust");
        row("--language xx", 2, "system, en, de or ja");
        row("--replace flow", 2, "NODE=TYPE");
        row("--wibble", 2, "wibble");
        row("one two", 2, "one preset");
        row("--steps 5", 2, "needs --screenshot");
        row("--screenshot no.png --steps many", 2, "whole number");
        row("--screenshot no.wav", 2, "window.png");
        row("--size big", 2, "WIDTHxHEIGHT");
        row("--pipeline fastest", 2, "reference");
        row("--set viscosity", 2, "NAME=VALUE");
        row("small.seafire --screenshot no.png", 3, "OpenGL", "DISPLAY=");
        row("small.seafire --screenshot no.png", 3, "OpenGL", "QT_XCB_GL_INTEGRATION=none");
        row("small.seafire --screenshot no.png", 3, "OpenGL 4.5", "MESA_GL_VERSION_OVERRIDE=3.3");
    }

    void failures() {
        QFETCH(QString, arguments);
        QFETCH(QString, setting);
        QFETCH(int, code);
        QFETCH(QString, message);
        const Outcome outcome = run(arguments, setting);
        QVERIFY2(outcome.messages.contains(message), qPrintable(outcome.messages));
        QCOMPARE(outcome.code, code);
        QVERIFY(!QFile::exists(m_folder.filePath("no.png")));
    }

private:
    struct Outcome {
        int code = 0; ///< -1 for a crash or a hang.
        QString messages;
        QString output;
    };

    /// `setting` is NAME=VALUE for the environment.
    Outcome run(const QString& arguments, const QString& setting = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!setting.isEmpty()) {
            environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
        }
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.setWorkingDirectory(m_folder.path());
        editor.start(SEAFIRE_EDITOR_PROGRAM, arguments.split(' '));
        const bool exited =
            editor.waitForFinished(2 * patienceMs) && editor.exitStatus() == QProcess::NormalExit;
        return {exited ? editor.exitCode() : -1, QString::fromUtf8(editor.readAllStandardError()),
                QString::fromUtf8(editor.readAllStandardOutput())};
    }

    QTemporaryDir m_folder;
};

static const bool added = addSuite<LaunchTest>("launch");

#include "launch.moc"
