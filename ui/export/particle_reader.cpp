#include "ui/export/particle_reader.h"

#include "core/export/particles/ply.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QImageReader>
#include <glm/glm.hpp>

#include <cmath>

namespace seafire {
namespace {

/// As the web's player shades and tones a ball, at a point of its disc.
QRgb shade(glm::vec3 color, glm::vec2 onBall) {
    const glm::vec3 light =
        color * (0.45F + 0.5F * std::sqrt(1 - glm::dot(onBall, onBall)) + 0.2F * onBall.y);
    const float peak = std::max({0.5F, light.r, light.g, light.b});
    const glm::u8vec3 bytes = srgbBytes(light, peak / (1 - 0.25F / peak));
    return qRgb(bytes.r, bytes.g, bytes.b);
}

QImage drawBalls(const std::vector<Particle>& particles, const ParticleSet& set, QSize size) {
    const Viewpoint& view = set.view;
    const glm::vec3 back = view.eye - view.target;
    const float heading = std::atan2(back.x, back.z);
    const glm::vec3 right(std::cos(heading), 0, -std::sin(heading));
    const glm::vec3 ahead = -glm::normalize(back);
    const glm::mat3 axes(right, glm::cross(right, ahead), ahead);
    const glm::ivec2 pixels(size.width(), size.height());
    const float zoom = 0.5F * static_cast<float>(pixels.y) / std::tan(glm::radians(view.fieldOfView) / 2);

    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Theme::abyss);
    Image depths(pixels, 1);
    std::ranges::fill(depths.samples, std::numeric_limits<float>::infinity());
    for (const Particle& particle : particles) {
        const glm::vec3 seen = (particle.place - view.eye) * axes;
        const glm::vec2 centre = 0.5F * glm::vec2(pixels) + zoom * glm::vec2(seen) / seen.z;
        const float radius = zoom * set.radius / seen.z;
        if (!particle.lives || !(seen.z > set.radius) || !std::isfinite(centre.x + centre.y + radius)) {
            continue;
        }
        const glm::ivec2 first = glm::clamp(centre - radius, glm::vec2(0), glm::vec2(pixels));
        const glm::ivec2 end = glm::clamp(centre + radius + 1.0F, glm::vec2(0), glm::vec2(pixels));
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const glm::vec2 onBall = (glm::vec2(x, y) + 0.5F - centre) / radius;
                if (seen.z < depths.at(x, y) && glm::dot(onBall, onBall) <= 1) {
                    depths.at(x, y) = seen.z;
                    picture.setPixel(x, pixels.y - 1 - y, shade(view.exposure * particle.color, onBall));
                }
            }
        }
    }
    return picture;
}

} // namespace

Status ParticleReader::loadTextures() {
    for (size_t role = 0; role < m_textures.size(); ++role) {
        if (!m_textures.at(role).isNull()) {
            continue;
        }
        const Path file = m_folder / m_set.textures.at(role);
        QImageReader reader(toQt(file.string()), "png");
        if (reader.size().width() != m_set.block.x ||
            reader.size().height() != int64_t{m_set.block.y} * m_set.timing.frames ||
            !reader.read(&m_textures.at(role))) {
            return failure({problem("particles.texture",
                                    "is missing, or is not the picture that its sidecar describes")},
                           file.string());
        }
    }
    return {};
}

ParticleTexels ParticleReader::texelsAt(int index, int frame) const {
    const auto bytesOf = [&](const QImage& texture) {
        const QRgb texel =
            texture.pixel(index % m_set.block.x, frame * m_set.block.y + index / m_set.block.x);
        return glm::u8vec4(qRed(texel), qGreen(texel), qBlue(texel), qAlpha(texel));
    };
    return {bytesOf(m_textures[0]), bytesOf(m_textures[1]), bytesOf(m_textures[2])};
}

std::vector<Particle> ParticleReader::played(double frame) const {
    const auto current = static_cast<int>(frame);
    const auto t = static_cast<float>(frame - current);
    std::vector<Particle> particles;
    for (int index = 0; index < m_set.count; ++index) {
        const ParticleTexels texels = texelsAt(index, current);
        const Particle from = texels.decoded(m_set);
        const Particle to = texelsAt(index, (current + 1) % m_set.timing.frames).decoded(m_set);
        const Particle between{.place = glm::mix(from.place, to.place, t),
                               .color = glm::mix(from.color, to.color, t),
                               .lives = true};
        particles.push_back(texels.high.a == ParticleTexels::GoesOn ? between : t < 0.5F ? from : to);
    }
    return particles;
}

Result<QImage> ParticleReader::render(const FlipbookShot& shot) {
    constexpr QSize wide(16, 9);
    const QSize size = wide.scaled(shot.room, Qt::KeepAspectRatio).expandedTo(wide);
    const int frames = m_set.timing.frames;
    const double frame =
        m_set.timing.loop ? std::fmod(shot.frame, frames) : std::min(shot.frame, frames - 1.0);
    if (!m_set.ply.empty()) {
        return loadPly(m_folder / m_set.plyFileOf(static_cast<int>(frame)))
            .map([&](const std::vector<Particle>& particles) { return drawBalls(particles, m_set, size); });
    }
    return loadTextures().map([&] {
        return shot.wholeFile ? m_textures[0].scaled(shot.room, Qt::KeepAspectRatio)
                              : drawBalls(played(frame), m_set, size);
    });
}

} // namespace seafire
