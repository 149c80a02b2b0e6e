#pragma once

#include "core/preset/effect.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

namespace seafire::test {

/// The value of a result that the test needs in order to go on.
template <typename T>
T got(Result<T> result) {
    if (!result) {
        qFatal("%s", describe(result.error()).c_str());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Empty for a success.
template <typename T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : QString::fromStdString(describe(result.error()));
}

inline const SharedLibrary& library() {
    static const SharedLibrary loaded = got(loadLibrary({}));
    return loaded;
}

inline Effect shipped(const std::string& name, const std::vector<std::string>& settings = {}) {
    return got(Effect::open(name, library(), settings));
}

inline std::string contentsOf(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

/// A folder that is gone at the end of the test.
class Scratch {
public:
    Path operator/(const std::string& name) const { return Path(m_folder.path().toStdString()) / name; }

    Path write(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories((*this / name).parent_path());
        std::ofstream(*this / name, std::ios::binary) << bytes;
        return *this / name;
    }

    [[nodiscard]] int fileCount() const {
        return static_cast<int>(std::distance(std::filesystem::directory_iterator(*this / ""), {}));
    }

private:
    QTemporaryDir m_folder;
};

} // namespace seafire::test

#define VERIFY_MENTIONS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
