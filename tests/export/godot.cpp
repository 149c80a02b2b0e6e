#include "tests/export/live_engine.h"

#include <QStandardPaths>

using namespace seafire;
using namespace seafire::test;

class GodotTest : public LiveEngineTest {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (m_program.isEmpty()) {
            QSKIP("Godot 4 is neither on PATH nor in $GODOT");
        }
        runCases();
    }

protected:
    [[nodiscard]] std::string target() const override { return "godot"; }
    /// All the effects share one project.
    [[nodiscard]] Path exportFolder(const std::string&) const override { return folder(); }

    Json runEngine() override {
        std::filesystem::copy_file(QT_TESTCASE_SOURCEDIR "/export/drivers/godot.gd", folder() / "driver.gd");
        // Godot is the linter and the type checker too, but by default it spares add-ons.
        std::ofstream(folder() / "project.godot", std::ios::app)
            << "[debug]\ngdscript/warnings/directory_rules={}\ngdscript/warnings/exclude_addons=false\n"
               "gdscript/warnings/untyped_declaration=2\n";
        godot({"--headless", "--import"});
        godot({"--script", "driver.gd"});
        return Json::parse(contentsOf(folder() / "results.json"));
    }

private:
    /// Any error or warning ends the test, a leak at exit included.
    void godot(const QStringList& arguments) const {
        const QByteArray log =
            run("xvfb-run", QStringList{"-a", m_program, "--path", folder().c_str(), "--rendering-driver",
                                        "vulkan", "--audio-driver", "Dummy", "--resolution", "320x180",
                                        "--debug", "--ignore-error-breaks"} +
                                arguments);
        for (const QByteArray& line : log.split('\n')) {
            // These two are about the virtual display.
            if ((line.contains("ERROR") || line.contains("WARNING")) && !line.contains("V-Sync") &&
                !line.contains("XIM")) {
                qFatal("%s", log.mid(log.indexOf(line), 4000).constData());
            }
        }
    }

    QString m_program = qEnvironmentVariable("GODOT", QStandardPaths::findExecutable("godot"));
};

QTEST_GUILESS_MAIN(GodotTest)
#include "godot.moc"
