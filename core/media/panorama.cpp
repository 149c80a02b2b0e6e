#include "core/media/panorama.h"

#include "core/media/image_file.h"

#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/vec1.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numbers>

namespace seafire {
namespace {

constexpr double pi = std::numbers::pi;

glm::dvec3 colorAt(const Image& picture, glm::ivec2 pixel) {
    return {picture.at(pixel.x, pixel.y, 0), picture.at(pixel.x, pixel.y, 1),
            picture.at(pixel.x, pixel.y, 2)};
}

void setColor(Image& picture, glm::ivec2 pixel, glm::dvec3 color) {
    for (int channel = 0; channel < 3; ++channel) {
        picture.at(pixel.x, pixel.y, channel) = static_cast<float>(color[channel]);
    }
}

double brightnessOf(glm::dvec3 color) {
    return std::max({color.r, color.g, color.b});
}

/// Calls `visit` with each pixel above the horizon, its direction and its solid angle. In a direction, x is
/// to the right of the picture's middle, y is up and z is towards the middle.
template <typename Visit>
void overSky(glm::ivec2 size, const Visit& visit) {
    for (int y = size.y / 2; y < size.y; ++y) {
        const double elevation = pi * ((y + 0.5) / size.y - 0.5);
        const double across = std::cos(elevation);
        const double solidAngle = across * (pi / size.y) * (2 * pi / size.x);
        for (int x = 0; x < size.x; ++x) {
            const double azimuth = 2 * pi * ((x + 0.5) / size.x - 0.5);
            visit(glm::ivec2(x, y),
                  glm::dvec3(across * std::sin(azimuth), std::sin(elevation), across * std::cos(azimuth)),
                  solidAngle);
        }
    }
}

Image halved(const Image& picture) {
    Image half((picture.size + 1) / 2, 4);
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            glm::dvec3 sum(0);
            for (const glm::ivec2 part : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
                sum += colorAt(picture, glm::min(2 * glm::ivec2(x, y) + part, picture.size - 1));
            }
            setColor(half, {x, y}, sum / 4.0);
        }
    }
    return half;
}

/// Takes out what is far brighter than the sky around its brightest point.
void liftSun(Panorama& sky) {
    constexpr double sunCone = 5 * pi / 180;
    constexpr double standsOut = 20;
    Image& picture = sky.picture;
    double mean = 0;
    double peak = -1;
    glm::dvec3 brightest(0, 1, 0);
    overSky(picture.size, [&](glm::ivec2 pixel, glm::dvec3 direction, double solidAngle) {
        const double brightness = brightnessOf(colorAt(picture, pixel));
        mean += std::log(brightness + 1e-6) * solidAngle / (2 * pi);
        if (brightness > peak) {
            peak = brightness;
            brightest = direction;
        }
    });

    // The geometric mean, which the sun itself hardly moves.
    const double ceiling = standsOut * std::exp(mean);
    glm::dvec3 light(0);
    glm::dvec3 toSun = 1e-12 * brightest;
    overSky(picture.size, [&](glm::ivec2 pixel, glm::dvec3 direction, double solidAngle) {
        const glm::dvec3 color = colorAt(picture, pixel);
        if (brightnessOf(color) > ceiling && glm::dot(direction, brightest) > std::cos(sunCone)) {
            const glm::dvec3 kept = color * ceiling / brightnessOf(color);
            light += (color - kept) * solidAngle / pi;
            toSun += direction * brightnessOf(color - kept) * solidAngle;
            setColor(picture, pixel, kept);
        }
    });
    sky.sunLight = light;
    sky.sunAzimuth = glm::degrees(std::atan2(toSun.x, toSun.z));
    sky.sunElevation = glm::degrees(std::asin(glm::normalize(toSun).y));
}

} // namespace

Panorama splitPanorama(Image picture) {
    constexpr int widest = 2048;
    constexpr double horizonBand = 0.2;
    for (float& sample : picture.samples) {
        sample = std::isfinite(sample) ? std::max(sample, 0.0F) : 0;
    }
    while (picture.size.x > widest) {
        picture = halved(picture);
    }
    Panorama sky{std::move(picture)};
    liftSun(sky);
    glm::dvec3 onFloor(0);
    glm::dvec3 low(0);
    overSky(sky.picture.size, [&](glm::ivec2 pixel, glm::dvec3 direction, double solidAngle) {
        const glm::dvec3 light = colorAt(sky.picture, pixel) * solidAngle;
        onFloor += light * direction.y / pi;
        low += direction.y < horizonBand ? light / (2 * pi * horizonBand) : glm::dvec3(0);
    });
    sky.skyLight = onFloor;
    sky.horizon = low;
    return sky;
}

Result<Panorama> loadPanorama(const Path& path) {
    Result<Image> picture = decodeImage(path);
    if (!picture) {
        return failure(picture.error());
    }
    if (std::abs(picture->size.x - 2 * picture->size.y) > 2) {
        return failure(problem(
            "sky.shape", "is %1 by %2 pixels, but an equirectangular sky is twice as wide as it is high",
            picture->size.x, picture->size.y));
    }
    if (imageKind(path) == ImageKind::Png) {
        for (float& sample : picture->samples) {
            sample = glm::convertSRGBToLinear(glm::vec1(sample)).x;
        }
    }
    return splitPanorama(std::move(*picture));
}

} // namespace seafire
