#pragma once

#include <QLocale>
#include <QProcess>
#include <QTemporaryDir>

#include <clocale>
#include <string>

namespace seafire {

/// While it lives, both the C library and Qt write a decimal comma.
class GermanLocale {
public:
    GermanLocale() {
        QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_folder.filePath("de_DE.UTF-8")});
        qputenv("LOCPATH", m_folder.path().toUtf8());
        std::setlocale(LC_ALL, "de_DE.UTF-8");
        QLocale::setDefault(QLocale("de_DE"));
    }
    GermanLocale(const GermanLocale&) = delete;
    GermanLocale& operator=(const GermanLocale&) = delete;
    ~GermanLocale() {
        qunsetenv("LOCPATH");
        std::setlocale(LC_ALL, m_usualOfC.c_str());
        QLocale::setDefault(m_usualOfQt);
    }

    [[nodiscard]] static bool active() {
        return std::to_string(0.5) == "0,500000" && QLocale().toString(0.5) == "0,5";
    }

private:
    QTemporaryDir m_folder;
    std::string m_usualOfC = std::setlocale(LC_ALL, nullptr);
    QLocale m_usualOfQt;
};

} // namespace seafire
