#pragma once

#include "core/audio/spectrogram.h"

#include <glm/vec4.hpp>

#include <array>

namespace seafire {

constexpr std::array<std::string_view, 4> bandNames = {"bass", "mids", "treble", "energy"};

/// Where the bass ends and the treble begins, in hertz.
struct BandEdges {
    double bassTop = 250;
    double trebleBottom = 4000;

    bool operator==(const BandEdges&) const = default;
};

/// The RMS of each band in each slice, with full scale at 1. Energy is all three together.
std::vector<glm::vec4> bandAmplitudes(const Spectrogram& sound, const BandEdges& edges);

/// Scales each band to 0 to 1 by the recording's own loud moments, so that a quiet street moves a preset as
/// much as music does. Neither silence nor a band with next to nothing in it is amplified.
std::vector<glm::vec4> calibrated(std::vector<glm::vec4> amplitudes);

} // namespace seafire
