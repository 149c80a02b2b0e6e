#pragma once

#include "core/export/particles/textures.h"
#include "ui/export/flipbook_reader.h"

namespace seafire {

/// Plays baked particles from their files alone, by the rules of the engines' players. It needs no GPU.
class ParticleReader {
public:
    /// `folder` holds the textures or the PLY files.
    ParticleReader(ParticleSet set, Path folder) : m_set(std::move(set)), m_folder(std::move(folder)) {}

    /// In sRGB, from the preset's camera.
    Result<QImage> render(const FlipbookShot& shot);

private:
    Status loadTextures();
    [[nodiscard]] ParticleTexels texelsAt(int index, int frame) const;
    [[nodiscard]] std::vector<Particle> played(double frame) const;

    ParticleSet m_set;
    Path m_folder;
    std::array<QImage, 3> m_textures; ///< By role. Null until they are needed.
};

} // namespace seafire
