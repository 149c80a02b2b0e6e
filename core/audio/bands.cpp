#include "core/audio/bands.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include <algorithm>

namespace seafire {
namespace {

constexpr int energy = 3;
/// About -70 dBFS, which is above the dither of 16 bits.
constexpr float silence = 3e-4F;
/// No band is raised by more than 60 dB, or by 36 dB more than the whole. The bass gains only 18 dB on the
/// whole: every field recording has some rumble, and at full scale rain would move a preset as traffic does.
constexpr float faintestFullScale = 1e-3F;
constexpr glm::vec4 faintestShare(1.0F / 8, 1.0F / 64, 1.0F / 64, 1);

/// What a band reaches in its loudest fiftieth, so that one click does not set the scale. Pauses do not
/// count.
float loudLevel(const std::vector<glm::vec4>& amplitudes, int band) {
    std::vector<float> heard;
    for (const glm::vec4& slice : amplitudes) {
        if (slice[energy] > silence) {
            heard.push_back(slice[band]);
        }
    }
    if (heard.empty()) {
        return 0;
    }
    const auto loud = heard.end() - 1 - static_cast<std::ptrdiff_t>(heard.size() / 50);
    std::nth_element(heard.begin(), loud, heard.end());
    return *loud;
}

} // namespace

std::vector<glm::vec4> bandAmplitudes(const Spectrogram& sound, const BandEdges& edges) {
    constexpr double inaudibleHz = 1e5;
    std::vector<glm::vec4> amplitudes;
    amplitudes.reserve(sound.power.size.y);
    for (int slice = 0; slice < sound.power.size.y; ++slice) {
        const double bass = sound.powerBetween(slice, Spectrogram::lowestHz, edges.bassTop);
        const double mids = sound.powerBetween(slice, edges.bassTop, edges.trebleBottom);
        const double treble = sound.powerBetween(slice, edges.trebleBottom, inaudibleHz);
        amplitudes.push_back(glm::sqrt(glm::vec4(bass, mids, treble, bass + mids + treble)));
    }
    return amplitudes;
}

std::vector<glm::vec4> calibrated(std::vector<glm::vec4> amplitudes) {
    glm::vec4 fullScale;
    for (int band = 0; band <= energy; ++band) {
        fullScale[band] = loudLevel(amplitudes, band);
    }
    fullScale = glm::max(fullScale, glm::max(faintestShare * fullScale[energy], faintestFullScale));
    for (glm::vec4& slice : amplitudes) {
        slice = slice[energy] > silence ? glm::min(slice / fullScale, 1.0F) : glm::vec4(0);
    }
    return amplitudes;
}

} // namespace seafire
