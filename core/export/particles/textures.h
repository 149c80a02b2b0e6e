#pragma once

#include "core/export/particles/cloud.h"
#include "core/export/particles/particle_set.h"

#include <glm/ext/vector_uint4_sized.hpp>

namespace seafire {

/// A side that phones can load too. It also bounds the memory of a bake.
inline constexpr int longestTextureSide = 4096;

/// The texels of one frame, such that the texture is about square. Nothing if it would be too large.
std::optional<glm::ivec2> blockFor(int count, int frames);

/// At most `limit` of the ids: one from each of as many equal runs.
std::vector<int> thinned(const std::vector<int>& ids, int limit);

/// One particle of one frame, as the three textures hold it.
struct ParticleTexels {
    /// The alpha of `high`.
    enum State : uint8_t { Absent = 0, Ends = 128, GoesOn = 255 };

    glm::u8vec4 high{0};
    glm::u8vec3 low{0};
    glm::u8vec4 color{0};

    /// With no velocity, which the textures lack.
    [[nodiscard]] Particle decoded(const ParticleSet& set) const;
};

/// Paints frames into the textures that docs/export-particles.md describes.
///
/// Places cannot be cross-faded, so a loop is closed particle by particle: each starts as it is one loop
/// later, and at a blended frame of its own gives way to its earlier self.
class ParticleTextures {
public:
    /// `set` must have its block. A move of up to `slack` metres needs no velocity to explain it.
    ParticleTextures(ParticleSet set, std::vector<int> ids, float slack);

    /// How many moments add() must be given: the frames, and what follows them.
    [[nodiscard]] static int momentsFor(const BakeTiming& timing);

    /// Takes the next moment.
    void add(const Cloud& cloud);

    /// The bytes of a texture's file, by its place in ParticleSet::textureRoles.
    [[nodiscard]] Result<std::string> encode(size_t role) const;

private:
    [[nodiscard]] bool isSame(const Particle& before, const Particle& after) const;
    void paint(int frame, int index, const Particle& particle, bool goesOn);

    ParticleSet m_set;
    std::vector<int> m_ids;
    float m_slack;
    int m_moments = 0;
    std::vector<Particle> m_last; ///< In the order of `m_ids`.
    std::array<Picture, 3> m_pictures;
};

} // namespace seafire
