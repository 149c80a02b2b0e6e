#include "tests/export/live_engine.h"

#include <QStandardPaths>

#include <fmt/core.h>
#include <unistd.h>

using namespace seafire;
using namespace seafire::test;

class WebTest : public LiveEngineTest {
    Q_OBJECT

private slots:
    void initTestCase() { runCases(); }

protected:
    [[nodiscard]] std::string target() const override { return "web"; }
    [[nodiscard]] Path exportFolder(const std::string& name) const override { return folder() / name; }

    std::string runEngine() override {
        const std::string cases = contentsOf(folder() / "cases.json");
        std::string imports;
        std::vector<std::string> effects;
        for (const Json& script : Json::parse(cases)) {
            effects.push_back(fmt::format("effect{}", effects.size()));
            imports += fmt::format("import {{ effect as {} }} from './{}/effect.js';\n", effects.back(),
                                   script["name"].get<std::string>());
        }
        std::filesystem::copy_file(QT_TESTCASE_SOURCEDIR "/export/drivers/web.js", folder() / "driver.js");
        std::ofstream(folder() / "run.js")
            << imports << "import { Simulation } from './fire/seafire/simulation.js';\n"
            << "import { runCases } from './driver.js';\n"
            << fmt::format("runCases(JSON.parse({}), [{}], Simulation);", Json(cases).dump(), join(effects));
        std::ofstream(folder() / "run.html")
            << "<body><script>onerror = (message) => document.body.append(message);</script>"
               "<script type=module src=run.js></script>";
        const QByteArray page =
            browse(folder() / "run.html", {"--allow-file-access-from-files", "--dump-dom"});
        if (!page.contains("RESULT")) {
            qFatal("%s", page.constData());
        }
        return page.mid(page.indexOf("RESULT") + 6, page.lastIndexOf("RESULT") - page.indexOf("RESULT") - 6)
            .toStdString();
    }

private:
    [[nodiscard]] QByteArray browse(const Path& page, QStringList arguments) const {
        arguments << "--headless"
                  << "--use-angle=swiftshader"
                  << "--enable-unsafe-swiftshader"
                  << "--disable-gpu-watchdog"
                  << "--disable-quic"
                  << "--no-first-run"
                  << "--disable-background-networking"
                  << "--disable-component-update"
                  << "--disable-sync" << ("--user-data-dir=" + (folder() / "profile").string()).c_str()
                  << ("file://" + page.string()).c_str();
        if (geteuid() == 0) {
            arguments << "--no-sandbox";
        }
        return run(qEnvironmentVariable("CHROMIUM", "chromium"), arguments, QProcess::SeparateChannels);
    }
};

QTEST_GUILESS_MAIN(WebTest)
#include "web.moc"
