#include "tests/export/live_engine.h"

using namespace seafire;
using namespace seafire::test;

class WebTest : public LiveEngineTest {
    Q_OBJECT

private slots:
    void initTestCase() { runCases(); }

    void thePagesPlayerSlidesBetweenItsFrames() { checkPlayer("page"); }

    /// The driver loses the context first, and gets it back.
    void theSceneIsTheEditors() { checkScene(calibration(), "scene"); }

    void theWaterViewIsTheEditors() { checkScene(picturedBasin(), "water view"); }

    void thePageOpensFromDiskAndItsNamesStayText() {
        const QString page = runProgram(
            chromiumProgram(), chromiumArguments(exportFolder("hostile") / "index.html") << "--dump-dom",
            QProcess::SeparateChannels);
        VERIFY_MENTIONS(page, "<summary>&lt;/script&gt; \"'`${x}\\\n../海 @SCRIPT@</summary>");
        QVERIFY(page.contains(R"(<p role="alert"></p>)"));
        QVERIFY(page.contains("<canvas width="));
        QCOMPARE(page.count(R"(<input type="range")"), 5);
    }

protected:
    [[nodiscard]] std::string target() const override { return "web"; }
    [[nodiscard]] Path exportFolder(const std::string& name) const override { return folder() / name; }

    Json runEngine() override {
        return runInChromium(folder(), "web.js",
                             "import { runCases } from './driver.js';\nrunCases(JSON.parse(" +
                                 Json(contentsOf(folder() / "cases.json")).dump() + "));");
    }

private:
    void checkScene(const Effect& effect, const std::string& name) const {
        Simulation simulation = got(start(effect, device(), Pipeline::Reference));
        advance(simulation, picturedSteps);
        const Picture shown = got(simulation.readPicture("beauty", picture(name).size));
        Image expected(shown.size, 4);
        std::transform(shown.samples.begin(), shown.samples.end(), expected.samples.begin(),
                       [](uint8_t byte) { return static_cast<float>(byte) / 255; });
        QVERIFY(relativeDifference(firstChannels(picture(name), 3), firstChannels(expected, 3)) < tolerance);
    }
};

QTEST_GUILESS_MAIN(WebTest)
#include "web.moc"
