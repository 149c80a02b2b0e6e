#include "core/export/particles/cloud.h"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

glm::vec3 tripleAt(const Image& array, size_t index) {
    const float* item = &array.samples[index * array.channels];
    return {item[0], item[1], item[2]};
}

} // namespace

Cloud gatherCloud(const Image& places, const Image& colors, const Image& tagged, const Image& velocities) {
    Cloud cloud(places.samples.size() / 4);
    for (size_t id = 0; id < cloud.size(); ++id) {
        if (places.samples[4 * id + 3] != 0) {
            cloud[id] = {.place = tripleAt(places, id), .color = tripleAt(colors, id), .lives = true};
        }
    }
    for (size_t slot = 0; slot < tagged.samples.size() / 4; ++slot) {
        const float tag = tagged.samples[4 * slot + 3];
        if (tag >= 1 && tag <= static_cast<float>(cloud.size())) {
            cloud[static_cast<size_t>(tag) - 1].velocity = tripleAt(velocities, slot);
        }
    }
    return cloud;
}

bool isFinite(const Cloud& cloud) {
    return std::all_of(cloud.begin(), cloud.end(), [](const Particle& particle) {
        const glm::vec3 sum = particle.place + particle.velocity + particle.color;
        return std::isfinite(sum.x + sum.y + sum.z);
    });
}

glm::u8vec3 srgbBytes(glm::vec3 light, float intensity) {
    return glm::round(255.0F * glm::convertLinearToSRGB(glm::clamp(light / intensity, 0.0F, 1.0F)));
}

} // namespace seafire
