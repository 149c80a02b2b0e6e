#pragma once

#include "core/audio/playlist.h"

namespace seafire {

/// Left and right, at `mixRate` frames a second.
using Stereo = std::vector<glm::vec2>;

constexpr int mixRate = 48000;
constexpr int framesPerSlice = mixRate / Spectrogram::slicesPerSecond;

/// Decodes some slices of a playlist for listening. Runs that adjoin give the samples that one run would.
Result<Stereo> mixDown(const Playlist& playlist, int firstSlice, int slices);

} // namespace seafire
