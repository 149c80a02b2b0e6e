#include "tests/export/live_engine.h"

#include <unistd.h>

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
        const QString page =
            run(m_program, argumentsFor(exportFolder("hostile") / "index.html") << "--dump-dom",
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
        std::filesystem::copy_file(QT_TESTCASE_SOURCEDIR "/export/drivers/web.js", folder() / "driver.js");
        std::filesystem::copy_file(
            qEnvironmentVariable("THREE_MODULE", "/usr/share/javascript/three/three.module.js").toStdString(),
            folder() / "three.js");
        std::ofstream(folder() / "run.js") << "import { runCases } from './driver.js';\nrunCases(JSON.parse("
                                           << Json(contentsOf(folder() / "cases.json")) << "));";
        std::ofstream(folder() / "run.html")
            << R"(<script type="importmap">{"imports": {"three": "./three.js"}}</script>)"
            << R"(<script type="module" src="run.js"></script>)";

        // Only the console can speak after a page has loaded. Any other line on it is an error or a warning.
        QProcess browser;
        browser.setReadChannel(QProcess::StandardError);
        browser.start(m_program, argumentsFor(folder() / "run.html") << "--allow-file-access-from-files"
                                                                     << "--enable-logging=stderr");
        Json results = Json::object();
        while (!results.contains("finished")) {
            while (!browser.canReadLine()) {
                if (!browser.waitForReadyRead(patienceMs)) {
                    qFatal("Chromium gave no result: %s", qPrintable(browser.errorString()));
                }
            }
            const QByteArray line = browser.readLine();
            if (const qsizetype first = line.indexOf("\"PART["); first >= 0) {
                const Json part =
                    Json::parse(line.begin() + first + 5, line.begin() + line.lastIndexOf("END\""));
                results[Json::json_pointer(part[0].get<std::string>())] = part[1];
            } else if (line.contains(":CONSOLE") && !line.contains("CONTEXT_LOST_WEBGL") &&
                       !line.contains("GPU stall")) {
                browser.kill();
                qFatal("%s", line.left(4000).constData());
            }
        }
        browser.terminate();
        browser.waitForFinished();
        return results;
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

    [[nodiscard]] QStringList argumentsFor(const Path& page) const {
        QStringList arguments = {"--headless",
                                 "--use-angle=swiftshader",
                                 "--enable-unsafe-swiftshader",
                                 "--disable-gpu-watchdog",
                                 "--disable-quic",
                                 "--no-first-run",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-sync",
                                 "--window-size=320,240",
                                 ("--user-data-dir=" + (page.parent_path() / "profile").string()).c_str(),
                                 ("file://" + page.string()).c_str()};
        if (geteuid() == 0) {
            arguments << "--no-sandbox";
        }
        return arguments;
    }

    QString m_program = qEnvironmentVariable("CHROMIUM", "chromium");
};

QTEST_GUILESS_MAIN(WebTest)
#include "web.moc"
