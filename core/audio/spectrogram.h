#pragma once

#include "core/audio/sound_file.h"
#include "core/file_cache.h"
#include "core/media/image.h"

namespace seafire {

/// What is kept of a recording: its power by time and pitch, on a grid that no sample rate changes.
struct Spectrogram {
    static constexpr int slicesPerSecond = 60;
    static constexpr int binsPerOctave = 6;
    static constexpr int bins = 10 * binsPerOctave;
    static constexpr double lowestHz = 20;
    static constexpr int longestHours = 4;

    SoundFormat format;
    int64_t frames = 0;
    double rms = 0; ///< Over all samples of all channels.
    double peak = 0;
    /// A row for each slice, centred on its time, and a column for each bin. The mean squares of the channels
    /// are added, since mixing them down would lose a voice that is in only one, or cancel it.
    Image power;
    std::vector<float> peaks; ///< The largest sample from each slice to the next.

    /// The power between two frequencies.
    [[nodiscard]] double powerBetween(int slice, double lowHz, double highHz) const;
};

/// Memory follows the length of the recording, at 52 MB an hour, and not the size of its samples.
Result<Spectrogram> loadSpectrogram(const Path& path);

class SpectrogramCache : public FileCache<Spectrogram, loadSpectrogram> {};

} // namespace seafire
