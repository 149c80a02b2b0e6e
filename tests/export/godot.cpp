#include "tests/export/live_engine.h"

using namespace seafire;
using namespace seafire::test;

class GodotTest : public LiveEngineTest {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (godotProgram().isEmpty()) {
            QSKIP("Godot 4 is neither on PATH nor in $GODOT");
        }
        runCases();
    }

protected:
    [[nodiscard]] std::string target() const override { return "godot"; }
    /// All the effects share one project.
    [[nodiscard]] Path exportFolder(const std::string&) const override { return folder(); }

    Json runEngine() override {
        runInGodot(folder(), "godot.gd");
        return Json::parse(contentsOf(folder() / "results.json"));
    }
};

QTEST_GUILESS_MAIN(GodotTest)
#include "godot.moc"
