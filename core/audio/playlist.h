#pragma once

#include "core/audio/bands.h"
#include "core/recent_cache.h"

#include <optional>

namespace seafire {

/// Recordings end to end. Each takes a whole number of a Spectrogram's slices, and is calibrated by itself.
class Playlist {
public:
    static constexpr int slicesPerRow = 1024;

    struct Recording {
        Path file;
        std::shared_ptr<const Spectrogram> sound;

        bool operator==(const Recording&) const = default;
    };

    /// One of a recording's own slices.
    struct Place {
        size_t recording = 0;
        int slice = 0;
    };

    Playlist(std::vector<Recording> recordings, const BandEdges& edges);

    [[nodiscard]] const std::vector<Recording>& recordings() const { return m_recordings; }
    [[nodiscard]] const BandEdges& edges() const { return m_edges; }
    [[nodiscard]] int slices() const { return m_starts.back(); }
    /// The first slice of a recording. That of the one after the last is slices().
    [[nodiscard]] int startOf(size_t recording) const { return m_starts.at(recording); }
    /// `slice` is below slices().
    [[nodiscard]] Place placeOf(int slice) const;
    [[nodiscard]] glm::vec4 bandsAt(int slice) const;
    /// The bands in rows of slices, as kernels/signals/audio_band.glsl reads them. It is never empty.
    [[nodiscard]] const std::shared_ptr<const Image>& table() const { return m_table; }

private:
    std::vector<Recording> m_recordings;
    BandEdges m_edges;
    std::vector<int> m_starts = {0};
    std::shared_ptr<const Image> m_table;
};

/// Keeps the last few playlists, so that an edit neither works out their bands nor compares their tables
/// again.
class PlaylistCache {
public:
    std::shared_ptr<const Playlist> of(const std::vector<Playlist::Recording>& recordings,
                                       const BandEdges& edges);

private:
    RecentCache<std::pair<std::vector<Playlist::Recording>, BandEdges>, Playlist, 16> m_kept;
};

/// What should be heard with a Plan: the playlist of its first Audio node that has one, on the Plan's clock.
struct Soundtrack {
    std::string node;
    std::shared_ptr<const Playlist> playlist; ///< It has a recording.
    double offset = 0;
    bool loops = true;

    /// The slice at a time of the simulation, unless the playlist has ended.
    [[nodiscard]] std::optional<int> sliceAt(double seconds) const;

    bool operator==(const Soundtrack&) const = default;
};

} // namespace seafire
