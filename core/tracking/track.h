#pragma once

#include "core/file_cache.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <optional>

namespace seafire {

/// Recorded motion: rows of time, id, x, y and depth, and optionally radius, force, red, green and blue.
struct Track {
    struct Sample {
        double seconds = 0;
        glm::vec2 position{};
        float depth = 0;
        std::optional<float> radius;
        std::optional<float> force;
        std::optional<glm::vec3> color;
    };

    /// One id. It exists from its first sample to its last.
    struct Object {
        std::vector<Sample> samples; ///< In order of time.
        int slot = 0;                ///< Shared by objects that never exist together.
    };

    std::vector<Object> objects;
    int slotCount = 0;
    double endSeconds = 0;
};

/// Reads CSV as spreadsheets write it: with commas, semicolons or tabs, quotes, decimal commas, a title,
/// blank rows, and columns in any order and letter case.
Result<Track> parseTrack(std::string_view text);

/// CSV of what the mouse did at each step of `stepSeconds`. Each unbroken run of steps is one object.
std::string formatPointerTrack(const std::map<int64_t, glm::vec2>& positions, double stepSeconds,
                               double depth);

Result<Track> loadTrack(const Path& path);

class TrackCache : public FileCache<Track, loadTrack> {};

} // namespace seafire
