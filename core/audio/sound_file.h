#pragma once

#include "core/files.h"

#include <functional>
#include <span>

namespace seafire {

struct SoundFormat {
    int sampleRate = 0;
    int channels = 0;

    bool operator==(const SoundFormat&) const = default;
};

/// Takes whole frames of interleaved samples, with full scale at 1. A failure ends the decoding.
using SoundSink = std::function<Status(const SoundFormat&, std::span<const float>)>;

/// Decodes a WAV, FLAC, Ogg or MP3 file to its real end, whatever length its header claims.
Status decodeSound(const Path& path, const SoundSink& sink);

} // namespace seafire
