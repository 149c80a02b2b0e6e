#include "ui/export/baked_clip.h"

#include "core/export/particles/field_files.h"
#include "ui/export/field_picture.h"
#include "ui/export/particle_reader.h"
#include "ui/wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace seafire {
namespace {

class BakedClips {
    Q_DECLARE_TR_FUNCTIONS(BakedClips)

public:
    static std::vector<BakedClip> ofFlipbook(const Flipbook& book, const Path& folder) {
        const auto reader = std::make_shared<FlipbookReader>(book, folder);
        std::vector<BakedClip> clips;
        for (const BakedTexture& texture : book.textures) {
            clips.push_back({.title = texture.role == "ramp"    ? toQt(texture.file)
                                      : texture.role == "color" ? tr("Colour")
                                                                : labelOf(texture.role),
                             .facts = factsOf(book),
                             .frames = book.frames,
                             .rate = book.rate,
                             .loop = book.loop,
                             .animated = texture.animated(),
                             .hasAtlas = texture.animated() && !book.sequence,
                             .hasVectors = book.find("motion") != nullptr,
                             .hasBackdrop = texture.role == "color",
                             .texture = clips.size(),
                             .render = [reader](const FlipbookShot& shot) { return reader->render(shot); }});
        }
        return clips;
    }

    static BakedClip ofParticles(const ParticleSet& set, const Path& folder) {
        const auto reader = std::make_shared<ParticleReader>(set, folder);
        const QString count = QLocale().toString(set.count);
        const QString many = set.count < set.simulated
                                 ? tr("%1 of %2 particles").arg(count, QLocale().toString(set.simulated))
                                 : tr("%1 particles").arg(count);
        return {.title = set.ply.empty() ? tr("Particles") : tr("PLY files"),
                .facts = listed({many, rateOf(set.timing.rate)}),
                .frames = set.timing.frames,
                .rate = set.timing.rate,
                .loop = set.timing.loop,
                .hasAtlas = set.ply.empty(),
                .render = [reader](const FlipbookShot& shot) { return reader->render(shot); }};
    }

    static BakedClip ofField(const Path& sidecar) {
        return {.title = tr("Velocity field"),
                .facts = tr("Mean velocity, from above and from the front"),
                .animated = false,
                .render = [sidecar](const FlipbookShot& shot) {
                    return loadField(sidecar).map(
                        [&](const VectorField& field) { return pictureOf(field, shot.room); });
                }};
    }

private:
    static QString listed(const QStringList& facts) { return facts.join("  ·  "); }
    static QString rateOf(double rate) { return tr("%1 frames/s").arg(shortNumber(rate)); }

    static QString factsOf(const Flipbook& book) {
        const glm::ivec2 content = book.cellSize - 2 * book.gutter;
        QStringList facts = {tr("%1 × %2 px").arg(content.x).arg(content.y), rateOf(book.rate)};
        if (book.textures.front().srgb && book.peak > book.intensity) {
            facts += tr("light clips at %1 of %2").arg(shortNumber(book.intensity), shortNumber(book.peak));
        }
        return listed(facts);
    }
};

} // namespace

bool isSidecar(const Path& file) {
    return std::ranges::any_of(std::array{sidecarExtension, particlesExtension, plyExtension, fieldExtension},
                               [&](std::string_view ending) { return file.string().ends_with(ending); });
}

Result<std::vector<BakedClip>> clipsOf(const Path& sidecar) {
    const Path folder = sidecar.parent_path();
    if (sidecar.string().ends_with(sidecarExtension)) {
        return loadFlipbook(sidecar).map(
            [&](const Flipbook& book) { return BakedClips::ofFlipbook(book, folder); });
    }
    if (sidecar.string().ends_with(fieldExtension)) {
        return std::vector{BakedClips::ofField(sidecar)};
    }
    return loadParticleSet(sidecar).map(
        [&](const ParticleSet& set) { return std::vector{BakedClips::ofParticles(set, folder)}; });
}

} // namespace seafire
