#include "core/export/particles/textures.h"

#include "core/media/image_file.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

/// As a colour's alpha falls from 1 to 0, its light doubles this often.
constexpr float stops = 8;
constexpr float lastLevel = 65535;

/// From 0 up to `count`, by the golden ratio, which spreads any run of indices evenly.
int64_t scattered(int64_t index, int64_t count) {
    constexpr uint32_t golden = 2654435769;
    const uint32_t fraction = static_cast<uint32_t>(index) * golden;
    return (int64_t{fraction} * count) >> 32;
}

float intensityOf(uint8_t alpha) {
    return std::exp2(stops * (1 - static_cast<float>(alpha) / 255));
}

ParticleTexels encoded(const Particle& particle, const ParticleSet& set, ParticleTexels::State state) {
    const glm::vec3 share = (particle.place - set.least) / (set.greatest - set.least);
    const glm::uvec3 level = glm::round(glm::clamp(share, 0.0F, 1.0F) * lastLevel);
    const float peak = std::max({1.0F, particle.color.r, particle.color.g, particle.color.b});
    const auto alpha = static_cast<uint8_t>(255 * std::max(1 - std::log2(peak) / stops, 0.0F));
    return {{level >> 8U, state},
            level & 255U,
            {srgbBytes(particle.color, std::max(intensityOf(alpha), peak)), alpha}};
}

} // namespace

std::optional<glm::ivec2> blockFor(int count, int frames) {
    constexpr int narrowest = 16;
    for (int width = narrowest; width <= longestTextureSide; width *= 2) {
        const int rows = std::max((count + width - 1) / width, 1);
        if (int64_t{rows} * frames <= width) {
            return glm::ivec2(width, rows);
        }
    }
    return std::nullopt;
}

// Ids follow the lattice on which particles were seeded, so every n-th of them would lie in stripes.
std::vector<int> thinned(const std::vector<int>& ids, int limit) {
    const int64_t runs = std::min<int64_t>(limit, std::ssize(ids));
    std::vector<int> kept(runs);
    for (int64_t run = 0; run < runs; ++run) {
        const int64_t first = run * std::ssize(ids) / runs;
        const int64_t end = (run + 1) * std::ssize(ids) / runs;
        kept[run] = ids[first + scattered(run, end - first)];
    }
    return kept;
}

Particle ParticleTexels::decoded(const ParticleSet& set) const {
    const glm::vec3 share = (256.0F * glm::vec3(high) + glm::vec3(low)) / lastLevel;
    return {.place = glm::mix(set.least, set.greatest, share),
            .color = intensityOf(color.a) * glm::convertSRGBToLinear(glm::vec3(color) / 255.0F),
            .lives = high.a != Absent};
}

ParticleTextures::ParticleTextures(ParticleSet set, std::vector<int> ids, float slack)
    : m_set(std::move(set)), m_ids(std::move(ids)), m_slack(slack), m_last(m_ids.size()) {
    const glm::ivec2 size(m_set.block.x, m_set.block.y * m_set.timing.frames);
    m_pictures = {Picture(size, 4), Picture(size, 3), Picture(size, 4)};
}

int ParticleTextures::momentsFor(const BakeTiming& timing) {
    return timing.frames + timing.blendedFrames;
}

// An id can pass from a drained particle to a new one between two frames. Only the leap gives that away.
bool ParticleTextures::isSame(const Particle& before, const Particle& after) const {
    constexpr float gravity = 9.81F;
    const auto seconds = static_cast<float>(1 / m_set.timing.rate);
    const float speeds = glm::length(before.velocity) + glm::length(after.velocity);
    const float reach = m_slack + seconds * (speeds + 0.5F * gravity * seconds);
    return before.lives && after.lives && glm::distance(before.place, after.place) <= reach;
}

void ParticleTextures::paint(int frame, int index, const Particle& particle, bool goesOn) {
    const ParticleTexels texels =
        particle.lives ? encoded(particle, m_set, goesOn ? ParticleTexels::GoesOn : ParticleTexels::Ends)
                       : ParticleTexels();
    const int x = index % m_set.block.x;
    const int y = m_pictures[0].size.y - 1 - (frame * m_set.block.y + index / m_set.block.x);
    std::copy_n(&texels.high.r, 4, &m_pictures[0].at(x, y));
    std::copy_n(&texels.low.r, 3, &m_pictures[1].at(x, y));
    std::copy_n(&texels.color.r, 4, &m_pictures[2].at(x, y));
}

void ParticleTextures::add(const Cloud& cloud) {
    const int frames = m_set.timing.frames;
    const int blended = m_set.timing.blendedFrames;
    const int moment = m_moments++;
    for (int index = 0; index < std::ssize(m_ids); ++index) {
        // It shows this many moments in a row, the last of which lie beyond the loop's end.
        const int64_t first = blended > 0 ? 1 + scattered(m_ids[index], blended) : 0;
        const Particle& particle = cloud[m_ids[index]];
        if (moment >= first && moment < first + frames) {
            if (moment > first) {
                paint((moment - 1) % frames, index, m_last[index], isSame(m_last[index], particle));
            }
            if (moment == first + frames - 1) {
                paint(moment % frames, index, particle, false);
            }
        }
        m_last[index] = particle;
    }
}

Result<std::string> ParticleTextures::encode(size_t role) const {
    return encodePngAs(m_pictures.at(role), PngContent::Data);
}

} // namespace seafire
