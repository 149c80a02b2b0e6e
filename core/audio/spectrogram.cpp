#include "core/audio/spectrogram.h"

#include <kissfft/kissfft.hh>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <optional>

namespace seafire {
namespace {

constexpr double windowSeconds = 0.046;
constexpr int lowestRate = 1000;
constexpr int highestRate = 768000;
constexpr int mostChannels = 64;

/// How much of the unit interval that starts at `cell` lies between `from` and `to`.
double overlap(int cell, double from, double to) {
    return std::max(std::min<double>(cell + 1, to) - std::max<double>(cell, from), 0.0);
}

float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// Slides a Hann window along samples as they arrive.
class Analyser {
public:
    explicit Analyser(const SoundFormat& format)
        : m_result{format}, m_window(static_cast<size_t>(windowSeconds * format.sampleRate)),
          m_padded(std::bit_ceil(m_window.size())), m_terms(m_padded.size() / 2),
          m_transform(m_terms.size(), false), m_pending(m_window.size() / 2 * format.channels) {
        for (size_t index = 0; index < m_window.size(); ++index) {
            const double sine = std::sin(std::numbers::pi * (static_cast<double>(index) + 0.5) /
                                         static_cast<double>(m_window.size()));
            m_window[index] = static_cast<float>(sine * sine);
        }
        m_result.power = Image({Spectrogram::bins, 0}, 1);
    }

    Status take(std::span<const float> samples) {
        for (const float sample : samples) {
            if (!std::isfinite(sample) || std::abs(sample) > 1e10F) {
                return failure(problem("audio.sample", "has a sample of %1, %2 s from its start", sample,
                                       m_result.frames / m_result.format.sampleRate));
            }
            m_squares += static_cast<double>(sample) * sample;
            m_result.peak = std::max<double>(m_result.peak, std::abs(sample));
        }
        m_result.frames += static_cast<int64_t>(samples.size()) / m_result.format.channels;
        if (m_result.frames > int64_t{3600} * Spectrogram::longestHours * m_result.format.sampleRate) {
            return failure(
                problem("audio.long", "is longer than the limit of %1 hours", Spectrogram::longestHours));
        }
        m_pending.insert(m_pending.end(), samples.begin(), samples.end());
        addSlices();
        return {};
    }

    Result<Spectrogram> finish() {
        if (m_result.frames == 0) {
            return failure(problem("audio.empty", "holds no samples"));
        }
        // Silence follows, so that even a clip shorter than the window has a slice.
        m_pending.resize(m_pending.size() + m_window.size() * m_result.format.channels);
        addSlices();
        m_result.rms = std::sqrt(m_squares / static_cast<double>(m_result.frames * m_result.format.channels));
        return std::move(m_result);
    }

private:
    [[nodiscard]] int64_t frameOf(int64_t slice) const {
        return slice * m_result.format.sampleRate / Spectrogram::slicesPerSecond;
    }

    void addSlices() {
        const int channels = m_result.format.channels;
        Image& power = m_result.power;
        size_t start = 0;
        while (start + m_window.size() * channels <= m_pending.size() &&
               frameOf(power.size.y) < m_result.frames) {
            const int slice = power.size.y++;
            power.samples.resize(power.samples.size() + Spectrogram::bins);
            for (int channel = 0; channel < channels; ++channel) {
                transform(start + channel);
                addPower(slice);
            }
            const size_t hop = (frameOf(slice + 1) - frameOf(slice)) * channels;
            m_result.peaks.push_back(
                peakOf(std::span(m_pending).subspan(start + m_window.size() / 2 * channels, hop)));
            start += hop;
        }
        m_pending.erase(m_pending.begin(), m_pending.begin() + static_cast<std::ptrdiff_t>(start));
    }

    /// An offset from zero is no sound, but would leak into the bass.
    void transform(size_t first) {
        float offset = 0;
        for (size_t index = 0; index < m_window.size(); ++index) {
            m_padded[index] = m_window[index] * m_pending[first + index * m_result.format.channels];
            offset += 2 * m_padded[index] / static_cast<float>(m_window.size());
        }
        for (size_t index = 0; index < m_window.size(); ++index) {
            m_padded[index] -= offset * m_window[index];
        }
        m_transform.transform_real(m_padded.data(), m_terms.data());
    }

    void addPower(int slice) {
        constexpr double windowMeanSquare = 3.0 / 8;
        const auto length = static_cast<double>(m_padded.size());
        const double scale = 2 / (length * windowMeanSquare * static_cast<double>(m_window.size()));
        const auto termAt = [&](double bin) {
            const double hertz = Spectrogram::lowestHz * std::exp2(bin / Spectrogram::binsPerOctave);
            return std::min(hertz * length / m_result.format.sampleRate + 0.5, length / 2);
        };
        for (int bin = 0; bin < Spectrogram::bins; ++bin) {
            const double from = termAt(bin);
            const double to = termAt(bin + 1);
            double sum = 0;
            for (int term = std::max(static_cast<int>(from), 1); term < to; ++term) {
                sum += overlap(term, from, to) * std::norm(m_terms[term]);
            }
            m_result.power.at(bin, slice) += static_cast<float>(scale * sum);
        }
    }

    Spectrogram m_result;
    std::vector<float> m_window;
    std::vector<float> m_padded;
    std::vector<std::complex<float>> m_terms;
    kissfft<float> m_transform;
    std::vector<float> m_pending; ///< From the start of the next slice's window on.
    double m_squares = 0;
};

} // namespace

double Spectrogram::powerBetween(int slice, double lowHz, double highHz) const {
    const double from = binsPerOctave * std::log2(lowHz / lowestHz);
    const double to = binsPerOctave * std::log2(highHz / lowestHz);
    double sum = 0;
    for (int bin = std::max(static_cast<int>(from), 0); bin < std::min<double>(to, bins); ++bin) {
        sum += overlap(bin, from, to) * power.at(bin, slice);
    }
    return sum;
}

Result<Spectrogram> loadSpectrogram(const Path& path) {
    std::optional<Analyser> analyser;
    const Status decoded =
        decodeSound(path, [&](const SoundFormat& format, std::span<const float> samples) -> Status {
            if (format.sampleRate < lowestRate || format.sampleRate > highestRate ||
                format.channels > mostChannels) {
                return failure(problem(
                    "audio.format", "has %1 channels at %2 Hz; the limits are %3 channels, and %4 to %5 Hz",
                    format.channels, format.sampleRate, mostChannels, lowestRate, highestRate));
            }
            return (analyser ? *analyser : analyser.emplace(format)).take(samples);
        });
    return decoded.and_then([&] { return analyser.value().finish(); });
}

} // namespace seafire
