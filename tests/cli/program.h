#pragma once

#include "core/json.h"
#include "tests/support.h"

#include <QProcess>

namespace seafire::test {

struct Run {
    int code = -1;
    std::string out;
    QString err;

    [[nodiscard]] Json json() const { return got(parseJson(out)); }
};

inline Run cli(const std::vector<std::string>& arguments, const std::map<QString, QString>& variables = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    for (const auto& [name, value] : variables) {
        environment.insert(name, value);
    }
    QStringList words;
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(SEAFIRE_CLI_PROGRAM, words);
    const bool ended = process.waitForFinished(240000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError()};
}

} // namespace seafire::test
