#pragma once

#include "core/audio/mixdown.h"

#include <future>
#include <map>

namespace seafire {

/// A few seconds of a playlist around the place that is playing, decoded in the background.
class Reel {
public:
    /// With `std::launch::deferred` it decodes as it is asked, and so is never late.
    Reel(std::shared_ptr<const Playlist> playlist, std::launch launch)
        : m_playlist(std::move(playlist)), m_launch(launch) {}

    [[nodiscard]] int64_t length() const { return int64_t{m_playlist->slices()} * framesPerSlice; }
    /// Asks for what follows a frame, takes in what has been decoded, and forgets what lies far away.
    void windTo(int64_t frame);
    /// Frames wrap round. There is none while it is being decoded, or if its file can no longer be read.
    [[nodiscard]] std::optional<glm::vec2> at(int64_t frame) const;

private:
    [[nodiscard]] int pieceOf(int64_t frame) const;

    std::shared_ptr<const Playlist> m_playlist;
    std::launch m_launch;
    std::map<int, Stereo> m_pieces;
    std::map<int, std::future<Result<Stereo>>> m_coming;
};

} // namespace seafire
