#pragma once

// Starts the engines that can be run here.

#include "core/json.h"
#include "tests/support.h"

#include <QProcess>
#include <QStandardPaths>
#include <unistd.h>

namespace seafire::test {

inline constexpr int enginePatienceMs = 1'200'000;

/// All that a program printed, once it has ended well.
inline QByteArray runProgram(const QString& program, const QStringList& arguments,
                             QProcess::ProcessChannelMode channels = QProcess::MergedChannels) {
    QProcess process;
    process.setProcessChannelMode(channels);
    process.start(program, arguments);
    if (!process.waitForFinished(enginePatienceMs) || process.exitCode() != 0) {
        qFatal("%s failed: %s\n%s%s", qPrintable(program), qPrintable(process.errorString()),
               process.readAllStandardOutput().right(4000).constData(),
               process.readAllStandardError().right(4000).constData());
    }
    return process.readAllStandardOutput();
}

/// Empty if there is none.
inline QString godotProgram() {
    return qEnvironmentVariable("GODOT", QStandardPaths::findExecutable("godot"));
}

/// Imports a project and runs one of drivers/ in it. Any error or warning ends the test, a leak at exit
/// included.
inline void runInGodot(const Path& project, const std::string& driver) {
    std::filesystem::copy_file(QT_TESTCASE_SOURCEDIR "/export/drivers/" + driver, project / "driver.gd");
    // Godot is the linter and the type checker too, but by default it spares add-ons.
    std::ofstream(project / "project.godot", std::ios::app)
        << "[debug]\ngdscript/warnings/directory_rules={}\ngdscript/warnings/exclude_addons=false\n"
           "gdscript/warnings/untyped_declaration=2\n";
    for (const QStringList& task :
         {QStringList{"--headless", "--import"}, QStringList{"--script", "driver.gd"}}) {
        const QByteArray log = runProgram(
            "xvfb-run", QStringList{"-a", godotProgram(), "--path", project.c_str(), "--rendering-driver",
                                    "vulkan", "--audio-driver", "Dummy", "--resolution", "320x180", "--debug",
                                    "--ignore-error-breaks"} +
                            task);
        for (const QByteArray& line : log.split('\n')) {
            // These two are about the virtual display.
            if ((line.contains("ERROR") || line.contains("WARNING")) && !line.contains("V-Sync") &&
                !line.contains("XIM")) {
                qFatal("%s", log.mid(log.indexOf(line), 4000).constData());
            }
        }
    }
}

inline QString chromiumProgram() {
    return qEnvironmentVariable("CHROMIUM", "chromium");
}

inline QStringList chromiumArguments(const Path& page) {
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

/// Runs `script`, which may import three.js and, as ./driver.js, one of drivers/. Returns the parts that it
/// reports.
inline Json runInChromium(const Path& folder, const std::string& driver, const std::string& script) {
    std::filesystem::copy_file(QT_TESTCASE_SOURCEDIR "/export/drivers/" + driver, folder / "driver.js");
    std::filesystem::copy_file(
        qEnvironmentVariable("THREE_MODULE", "/usr/share/javascript/three/three.module.js").toStdString(),
        folder / "three.js");
    std::ofstream(folder / "run.js") << script;
    std::ofstream(folder / "run.html")
        << R"(<script type="importmap">{"imports": {"three": "./three.js"}}</script>)"
        << R"(<script type="module" src="run.js"></script>)";

    // Only the console can speak after a page has loaded. Any other line on it is an error or a warning.
    QProcess browser;
    browser.setReadChannel(QProcess::StandardError);
    browser.start(chromiumProgram(), chromiumArguments(folder / "run.html")
                                         << "--allow-file-access-from-files"
                                         << "--enable-logging=stderr");
    Json results = Json::object();
    while (!results.contains("finished")) {
        while (!browser.canReadLine()) {
            if (!browser.waitForReadyRead(enginePatienceMs)) {
                qFatal("Chromium gave no result: %s", qPrintable(browser.errorString()));
            }
        }
        const QByteArray line = browser.readLine();
        if (const qsizetype first = line.indexOf("\"PART["); first >= 0) {
            const Json part = Json::parse(line.begin() + first + 5, line.begin() + line.lastIndexOf("END\""));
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

} // namespace seafire::test
