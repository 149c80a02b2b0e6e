#include "core/audio/playlist.h"

#include <algorithm>

namespace seafire {

Playlist::Playlist(std::vector<Recording> recordings, const BandEdges& edges)
    : m_recordings(std::move(recordings)), m_edges(edges) {
    for (const Recording& recording : m_recordings) {
        m_starts.push_back(m_starts.back() + recording.sound->power.size.y);
    }
    const int count = std::max(slices(), 1);
    Image table({std::min(count, slicesPerRow), (count + slicesPerRow - 1) / slicesPerRow}, 4);
    auto next = table.samples.begin();
    for (const Recording& recording : m_recordings) {
        for (const glm::vec4& bands : calibrated(bandAmplitudes(*recording.sound, edges))) {
            next = std::copy_n(&bands.x, 4, next);
        }
    }
    m_table = std::make_shared<const Image>(std::move(table));
}

Playlist::Place Playlist::placeOf(int slice) const {
    const auto start = std::upper_bound(m_starts.begin(), m_starts.end(), slice) - 1;
    return {static_cast<size_t>(start - m_starts.begin()), slice - *start};
}

glm::vec4 Playlist::bandsAt(int slice) const {
    const auto band = [&](int index) {
        return m_table->at(slice % slicesPerRow, slice / slicesPerRow, index);
    };
    return {band(0), band(1), band(2), band(3)};
}

std::shared_ptr<const Playlist> PlaylistCache::of(const std::vector<Playlist::Recording>& recordings,
                                                  const BandEdges& edges) {
    return m_kept.get({recordings, edges}, [&] { return Playlist(recordings, edges); });
}

std::optional<int> Soundtrack::sliceAt(double seconds) const {
    constexpr double roundingSlack = 1e-6;
    const auto slice =
        static_cast<int64_t>(std::max(seconds + offset, 0.0) * Spectrogram::slicesPerSecond + roundingSlack);
    if (!loops && slice >= playlist->slices()) {
        return std::nullopt;
    }
    return static_cast<int>(slice % playlist->slices());
}

} // namespace seafire
