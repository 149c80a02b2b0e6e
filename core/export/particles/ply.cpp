#include "core/export/particles/ply.h"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <bit>
#include <fstream>

namespace seafire {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(glm::vec3) == 3 * sizeof(float));

constexpr std::string_view properties = "property float x\nproperty float y\nproperty float z\n"
                                        "property float vx\nproperty float vy\nproperty float vz\n"
                                        "property uchar red\nproperty uchar green\nproperty uchar blue\n"
                                        "property float intensity\nproperty int id\nend_header\n";

template <typename... Parts>
void append(std::string& bytes, const Parts&... parts) {
    (bytes.append(reinterpret_cast<const char*>(&parts), sizeof(parts)), ...);
}

template <typename... Parts>
bool take(std::istream& stream, Parts&... parts) {
    return (stream.read(reinterpret_cast<char*>(&parts), sizeof(parts)).good() && ...);
}

} // namespace

std::string formatPly(const Cloud& cloud, float radius) {
    const auto count =
        std::count_if(cloud.begin(), cloud.end(), [](const Particle& one) { return one.lives; });
    std::string bytes = fmt::format("ply\nformat binary_little_endian 1.0\n"
                                    "comment Seafire {}: metres, y up, radius {}\nelement vertex {}\n{}",
                                    SEAFIRE_VERSION, radius, count, properties);
    bytes.reserve(bytes.size() + count * plyBytesPerParticle);
    for (int32_t id = 0; const Particle& particle : cloud) {
        if (particle.lives) {
            // Readers expect bytes of sRGB, so light beyond white needs a factor of its own.
            const float intensity = std::max({1.0F, particle.color.r, particle.color.g, particle.color.b});
            append(bytes, particle.place, particle.velocity, srgbBytes(particle.color, intensity), intensity,
                   id);
        }
        ++id;
    }
    return bytes;
}

Result<std::vector<Particle>> loadPly(const Path& file) {
    constexpr size_t longestHeader = 1024;
    std::ifstream stream(file, std::ios::binary);
    std::string header(longestHeader, '\0');
    stream.read(header.data(), longestHeader);
    const size_t found = header.find(properties);
    if (found == std::string::npos) {
        return failure({problem("ply.foreign", "is missing, or is not a PLY file of Seafire's")},
                       file.string());
    }
    stream.clear();
    stream.seekg(static_cast<std::streamoff>(found + properties.size()));
    std::vector<Particle> particles;
    Particle particle{.lives = true};
    glm::u8vec3 srgb;
    float intensity = 1;
    int32_t id = 0;
    while (take(stream, particle.place, particle.velocity, srgb, intensity, id)) {
        particle.color = intensity * glm::convertSRGBToLinear(glm::vec3(srgb) / 255.0F);
        particles.push_back(particle);
    }
    return particles;
}

} // namespace seafire
