#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <numbers>
#include <string>

namespace seafire {

/// A sample at a time in seconds, in a channel.
using SoundWave = std::function<double(double, int)>;

/// A tone that swells and fades over 20 ms at either end, so that it has no click.
inline double burst(double seconds, double hertz, double from, double to) {
    const double edge = std::min(std::max(std::min(seconds - from, to - seconds) / 0.02, 0.0), 1.0);
    return edge * edge * (3 - 2 * edge) * std::sin(2 * std::numbers::pi * hertz * seconds);
}

/// The bytes of a WAV file of floats.
inline std::string wavOf(int rate, int channels, double seconds, const SoundWave& waveform) {
    const auto raw = [](auto value) {
        return std::string(reinterpret_cast<const char*>(&value), sizeof value);
    };
    std::string samples;
    for (int frame = 0; frame < std::lround(seconds * rate); ++frame) {
        for (int channel = 0; channel < channels; ++channel) {
            samples += raw(static_cast<float>(waveform(static_cast<double>(frame) / rate, channel)));
        }
    }
    const auto size = static_cast<int32_t>(samples.size());
    return "RIFF" + raw(size + 36) + "WAVEfmt " + raw(16) + raw(int16_t{3}) +
           raw(static_cast<int16_t>(channels)) + raw(rate) + raw(4 * rate * channels) +
           raw(static_cast<int16_t>(4 * channels)) + raw(int16_t{32}) + "data" + raw(size) + samples;
}

} // namespace seafire
