#pragma once

// For reading back the JSON that lies beside baked files.

#include "core/files.h"
#include "core/json.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {

inline constexpr int sidecarLimit = 1 << 16;

inline int readInteger(JsonReader& reader, const std::string& key, int least, int most = sidecarLimit) {
    const double number = reader.number(key, -1);
    if (number < least || number > most || number != std::floor(number)) {
        reader.report(key, problem("sidecar.integer", "expected a whole number from %1 to %2", least, most));
        return least;
    }
    return static_cast<int>(number);
}

template <int length>
glm::vec<length, float> readVector(JsonReader& reader, const std::string& key, double least = -sidecarLimit) {
    const Json& list = reader.list(key);
    const auto fits = [&](const Json& item) {
        return item.is_number() && item >= least && item <= sidecarLimit;
    };
    glm::vec<length, float> vector(1);
    if (list.size() != length || !std::all_of(list.begin(), list.end(), fits)) {
        reader.report(key, problem("sidecar.numbers", "expected %1 numbers from %2 to %3", length, least,
                                   sidecarLimit));
        return vector;
    }
    for (int index = 0; index < length; ++index) {
        vector[index] = list[index].get<float>();
    }
    return vector;
}

inline std::string readFileName(JsonReader& reader, const std::string& key) {
    std::string name = reader.text(key, JsonReader::Need::Required);
    if (name.find_first_of("/\\") != std::string::npos) {
        reader.report(key, problem("sidecar.file", "expected the name of a file beside the sidecar"));
    }
    return name;
}

/// What `read` makes of a file, unless it reports a problem. The other arguments are checkFileFormat()'s.
template <typename T>
Result<T> loadSidecar(const Path& file, const std::string& format, std::string_view noun, int newest,
                      T (*read)(JsonReader&)) {
    constexpr size_t mostBytes = 4 << 20;
    const Result<Json> json = readText(file, mostBytes).and_then(parseJson);
    const Status known =
        json.and_then([&](const Json& whole) { return checkFileFormat(whole, format, noun, newest); });
    if (!known) {
        return failure(known.error(), file.string());
    }
    Diagnostics problems;
    JsonReader reader(*json, "", problems);
    T contents = read(reader);
    if (!problems.empty()) {
        return failure(problems, file.string());
    }
    return contents;
}

} // namespace seafire
