#include "core/audio/mixdown.h"

#include <algorithm>
#include <numeric>

namespace seafire {
namespace {

/// The first two channels keep their sides, and any others go to both.
glm::vec2 stereoOf(std::span<const float> frame) {
    if (frame.size() == 1) {
        return glm::vec2(frame[0]);
    }
    return glm::vec2(frame[0], frame[1]) + 0.5F * std::accumulate(frame.begin() + 2, frame.end(), 0.0F);
}

/// Frames before the start or past the end are silent.
Result<Stereo> readFrames(const Path& file, FrameRange range) {
    Stereo frames(std::max<int64_t>(-range.first, 0), glm::vec2(0));
    const auto take = [&](const SoundFormat& format, std::span<const float> samples) {
        for (size_t index = 0; index < samples.size(); index += format.channels) {
            frames.push_back(stereoOf(samples.subspan(index, format.channels)));
        }
        return Status();
    };
    if (const Status read = decodeSound(file, take, {std::max<int64_t>(range.first, 0), range.end}); !read) {
        return failure(read.error(), file.string());
    }
    frames.resize(range.end - range.first, glm::vec2(0));
    return frames;
}

/// Catmull-Rom, between the second and the third of four frames.
glm::vec2 between(std::span<const glm::vec2> p, float t) {
    return p[1] + 0.5F * t *
                      (p[2] - p[0] +
                       t * (2.0F * p[0] - 5.0F * p[1] + 4.0F * p[2] - p[3] +
                            t * (3.0F * (p[1] - p[2]) + p[3] - p[0])));
}

/// `range` counts frames at the rate of the mix.
Status appendResampled(Stereo& mix, const Playlist::Recording& recording, FrameRange range) {
    const int64_t rate = recording.sound->format.sampleRate;
    const FrameRange own{range.first * rate / mixRate - 1, range.end * rate / mixRate + 3};
    return readFrames(recording.file, own).map([&](const Stereo& frames) {
        for (int64_t frame = range.first; frame < range.end; ++frame) {
            mix.push_back(between(std::span(frames).subspan(frame * rate / mixRate - 1 - own.first),
                                  static_cast<float>(frame * rate % mixRate) / mixRate));
        }
    });
}

} // namespace

Result<Stereo> mixDown(const Playlist& playlist, int firstSlice, int slices) {
    Stereo mix;
    const int end = std::min(firstSlice + slices, playlist.slices());
    for (int slice = firstSlice; slice < end;) {
        const Playlist::Place place = playlist.placeOf(slice);
        const int count = std::min(end, playlist.startOf(place.recording + 1)) - slice;
        const FrameRange range{int64_t{place.slice} * framesPerSlice,
                               int64_t{place.slice + count} * framesPerSlice};
        if (const Status read = appendResampled(mix, playlist.recordings()[place.recording], range); !read) {
            return failure(read.error());
        }
        slice += count;
    }
    return mix;
}

} // namespace seafire
