#include "core/media/measure.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace seafire {

bool isFinite(const Image& image) {
    return std::all_of(image.samples.begin(), image.samples.end(),
                       [](float value) { return std::isfinite(value); });
}

double sumOf(const Image& image, int channel) {
    double sum = 0;
    for (size_t index = channel; index < image.samples.size(); index += image.channels) {
        sum += image.samples[index];
    }
    return sum;
}

double rmsOf(const Image& image) {
    double squares = 0;
    for (const double value : image.samples) {
        squares += value * value;
    }
    return std::sqrt(squares / static_cast<double>(std::max<size_t>(image.samples.size(), 1)));
}

double relativeDifference(const Image& image, const Image& reference) {
    if (image.size != reference.size || image.channels != reference.channels) {
        return std::numeric_limits<double>::infinity();
    }
    Image difference = image;
    for (size_t index = 0; index < image.samples.size(); ++index) {
        difference.samples[index] -= reference.samples[index];
    }
    const double error = rmsOf(difference);
    return error == 0 ? 0 : error / rmsOf(reference);
}

double sampleAt(const Image& image, glm::dvec2 uv, int channel) {
    const glm::dvec2 texel =
        glm::clamp(uv * glm::dvec2(image.size) - 0.5, glm::dvec2(0), glm::dvec2(image.size - 1));
    const glm::ivec2 low(texel);
    const glm::ivec2 high = glm::min(low + 1, image.size - 1);
    const glm::dvec2 t = texel - glm::dvec2(low);
    const auto row = [&](int y) {
        return std::lerp(image.at(low.x, y, channel), image.at(high.x, y, channel), t.x);
    };
    return std::lerp(row(low.y), row(high.y), t.y);
}

Image resampled(const Image& image, glm::ivec2 size) {
    Image result(size, image.channels);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            for (int channel = 0; channel < image.channels; ++channel) {
                result.at(x, y, channel) =
                    static_cast<float>(sampleAt(image, (glm::dvec2(x, y) + 0.5) / glm::dvec2(size), channel));
            }
        }
    }
    return result;
}

Spread spreadOf(const Image& image, int channel) {
    glm::dvec2 first(0);
    glm::dvec2 second(0);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::dvec2 position(x + 0.5, y + 0.5);
            const double mass = image.at(x, y, channel);
            first += mass * position;
            second += mass * position * position;
        }
    }
    const double total = sumOf(image, channel);
    const glm::dvec2 center = first / total;
    return {center, glm::sqrt(second / total - center * center)};
}

} // namespace seafire
