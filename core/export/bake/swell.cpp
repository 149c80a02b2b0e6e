#include "core/export/bake/swell.h"

#include "core/media/measure.h"

#include <glm/glm.hpp>

namespace seafire {

void Swell::add(const Image& frame) {
    if (++m_frames == 1) {
        m_mean = frame;
    }
    for (size_t index = 0; index < frame.samples.size(); ++index) {
        m_mean.samples[index] +=
            (frame.samples[index] - m_mean.samples[index]) / static_cast<float>(m_frames);
    }
}

void Swell::regutter(int from, int to) {
    const Image before = m_mean;
    const glm::dvec2 size = before.size;
    for (int y = 0; y < before.size.y; ++y) {
        for (int x = 0; x < before.size.x; ++x) {
            const glm::dvec2 content = (glm::dvec2(x - to, y - to) + 0.5) / (size - 2.0 * to);
            const glm::dvec2 uv = (content * (size - 2.0 * from) + 1.0 * from) / size;
            for (int channel = 0; channel < before.channels; ++channel) {
                m_mean.at(x, y, channel) = static_cast<float>(sampleAt(before, uv, channel));
            }
        }
    }
}

Image Swell::blend(const Image& from, const Image& to, float weight) const {
    // Two moments in opposite phase cancel, and what is left of them must not be blown up.
    constexpr double mostGain = 2;
    Image blend(from.size, from.channels);
    for (int channel = 0; channel < blend.channels; ++channel) {
        glm::dvec3 squares(1e-30);
        for (size_t index = channel; index < blend.samples.size(); index += blend.channels) {
            blend.samples[index] = glm::mix(from.samples[index], to.samples[index], weight);
            const glm::dvec3 swing = glm::vec3(from.samples[index], to.samples[index], blend.samples[index]) -
                                     m_mean.samples[index];
            squares += swing * swing;
        }
        const glm::dvec3 size = glm::sqrt(squares);
        const auto gain = static_cast<float>(std::min(glm::mix(size.x, size.y, weight) / size.z, mostGain));
        for (size_t index = channel; index < blend.samples.size(); index += blend.channels) {
            blend.samples[index] = glm::mix(m_mean.samples[index], blend.samples[index], gain);
        }
    }
    return blend;
}

} // namespace seafire
