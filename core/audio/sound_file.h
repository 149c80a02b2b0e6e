#pragma once

#include "core/files.h"

#include <functional>
#include <limits>
#include <span>

namespace seafire {

struct SoundFormat {
    int sampleRate = 0;
    int channels = 0;

    bool operator==(const SoundFormat&) const = default;
};

/// Takes whole frames of interleaved samples, with full scale at 1. A failure ends the decoding.
using SoundSink = std::function<Status(const SoundFormat&, std::span<const float>)>;

struct FrameRange {
    int64_t first = 0;
    int64_t end = std::numeric_limits<int64_t>::max();
};

/// Decodes a WAV, FLAC, Ogg or MP3 file to its real end, whatever length its header claims.
Status decodeSound(const Path& path, const SoundSink& sink, FrameRange range = {});

} // namespace seafire
